"""Invented competitors: common given names with made-up family names, in many scripts."""

import random
from collections import defaultdict
from dataclasses import replace
from string import ascii_uppercase

from ...domain.competitors import Competitor
from ...language import tr

_TEAM_SIZE = 4

# A country, how a name is put together there, given names, and family names.
_NAMES = [
    (
        "Hungary",
        "{family} {given}",
        "Győző Zsófia Bálint Emőke Ödön Réka",
        "Fűzvölgyi Rácsos Kőhalmos Tűzréti",
    ),
    (
        "Poland",
        "{given} {family}",
        "Łukasz Michał Zofia Paweł Małgorzata",
        "Żurawiec Łamigłów Świerzbiń Kratownik",
    ),
    ("Czechia", "{given} {family}", "Jiří Tomáš Zdeněk Ondřej Lukáš", "Mřížkal Šifrovec Křížovský Řádkoun"),
    (
        "Germany",
        "{given} {family}",
        "Jörg Anke Moritz Sören Käthe",
        "Gitterweiß Rätselbach Zahlmöller Kästner-Rund",
    ),
    (
        "Netherlands",
        "{given} {family}",
        "Sanne Joost Maaike Thijs Fenna",
        "Ruitveld Hokjesma Lusdonk Raadselaar",
    ),
    ("Norway", "{given} {family}", "Søren Åse Bjørn Ingrid Håkon", "Rutenøy Gåtevik Sløyfedal Talløkke"),
    (
        "France",
        "{given} {family}",
        "Élodie François Maël Anaïs Benoît",
        "Grillemont Bouclère Casevieille D'Énigmay",
    ),
    ("Türkiye", "{given} {family}", "Işıl Çağrı Gökçe Barış Ayşe", "Izgaralı Döngüsoy Karelioğlu Sayıbağ"),
    (
        "Croatia",
        "{given} {family}",
        "Đuro Željka Krešimir Ivana Siniša",
        "Mrežarić Petljanović Kockić Zagonetić",
    ),
    ("Vietnam", "{family} {given}", "Đức_Ô Thị_Lưới Văn_Đố Minh_Vòng", "Nguyễn Trần Phạm Đặng"),
    ("USA", "{given} {family}", "Morgan Avery Caleb Naomi Wesley", "Gridwell Loopman Cellbrook Hatchmark"),
    ("Serbia", "{given} {family}", "Милица Ђорђе Јелена Немања Љубица", "Мрежовић Петљић Коцкарев Бројанић"),
    ("Ukraine", "{given} {family}", "Олена Тарас Ірина Євген Ганна", "Сіткаренко Петлюк Клітинко Загадчук"),
    ("Greece", "{given} {family}", "Νίκος Δημήτρης Γιώργος Θάνος", "Πλεγματάς Γριφάκης Βροχίδης"),
    ("Japan", "{family} {given}", "さくら 陽翔 ひなた 蓮 ミオ", "升目川 輪島田 数見沢 謎野"),
    ("China", "{family}{given}", "格安 环宇 数明 谜云 方圆", "林 周 唐 孟"),
    ("South Korea", "{family}{given}", "고리 수풀 네모 바둑 미로", "김 박 윤 한"),
    ("Thailand", "{given} {family}", "สมศรี ณัฐวุฒิ พิมพ์ใจ กิตติ", "ตารางดี ปริศนาวงศ์ ช่องแก้ว"),
    ("India", "{given} {family}", "प्रिया अर्जुन लक्ष्मी सिद्धार्थ", "पहेलीकर अंकवर्मा चक्रजाल"),
]


def invented_people(count: int, chance: random.Random) -> list[Competitor]:
    everyone = [
        (form.format(given=given.replace("_", " "), family=family), country)
        for country, form, givens, families in _NAMES
        for given in givens.split()
        for family in families.split()
    ]
    # A large demo repeats names, as large events do.
    chosen = chance.sample(everyone, count, counts=[count // len(everyone) + 1] * len(everyone))
    return [Competitor(number, name, country) for number, (name, country) in enumerate(chosen, 1)]


def in_teams_and_categories(people: list[Competitor], chance: random.Random) -> list[Competitor]:
    """Each country's people make teams in the order of their numbers. Those left over have none."""
    by_country, teams = defaultdict(list), {}
    for who in people:
        by_country[who.country].append(who.id)
    for country, ids in by_country.items():
        for letter, start in zip(
            ascii_uppercase, range(0, len(ids) - _TEAM_SIZE + 1, _TEAM_SIZE), strict=False
        ):
            teams.update(dict.fromkeys(ids[start : start + _TEAM_SIZE], f"{country} {letter}"))
    categories = chance.choices([(), (tr("Under 18"),), (tr("Over 50"),)], (6, 1, 1), k=len(people))
    return [
        replace(who, team=teams.get(who.id, ""), categories=each)
        for who, each in zip(people, categories, strict=True)
    ]
