"""What a column holds, going by its header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..domain.event import Event
from ..domain.refusal import Refusal, listed, quoted
from ..domain.rounds import Round
from ..search import words
from .grid import column_letter
from .options import Options, Role, Subject, Use

# Without accents, case or punctuation. The spellings outside English are model-made.
_SPELLINGS = {
    Role.NUMBER: "number,no,nr,num,id,bib,bib number,bib no,start number,starting number,start no,competitor number,"
    "competitor no,competitor id,entry number,entry no,player number,player id,nummer,startnummer,rajtszam,sorszam,"
    "szam,numero,cislo,numer",
    Role.NAME: "name,names,full name,fullname,competitor,competitors,competitor name,player,player name,participant,"
    "participants,participant name,solver,entrant,contestant,your name,nev,versenyzo,teljes nev,nom,naam,nombre,nome,"
    "teilnehmer,jmeno,imie i nazwisko,ime i prezime,name and surname,ad soyad",
    Role.FIRST_NAME: "first name,firstname,first,given name,given names,forename,vorname,keresztnev,prenom,voornaam,imie",
    Role.LAST_NAME: "last name,lastname,last,surname,family name,nachname,familienname,vezeteknev,nom de famille,"
    "achternaam,nazwisko,prijmeni,apellido,apellidos,cognome,prezime",
    Role.COUNTRY: "country,nation,nationality,nat,ctry,country code,federation,land,orszag,pays,pais,paese,kraj,zeme,ulke",
    Role.TEAM: "team,team name,mannschaft,csapat,equipe,equipo,squadra,tym,druzyna",
    Role.OFFICIAL: "official,off,official rank,is official",
    Role.CATEGORY: "category,categories,cat,age group,kategorie,kategoria,categorie,categoria",
    Role.TOTAL: "total,sum,score,points,pts,total points,total score,total pts,puzzle score,grand total,summe,gesamt,"
    "punkte,osszesen,pont,pontszam",
    Role.STATUS: "status",
}
_ROLE_OF = {spelling: role for role, spellings in _SPELLINGS.items() for spelling in spellings.split(",")}
_PERSON = (Role.NUMBER, Role.NAME, Role.FIRST_NAME, Role.LAST_NAME, Role.COUNTRY)
_DETAILS = (Role.TEAM, Role.OFFICIAL, Role.CATEGORY)
ROLES_FOR = {
    Subject.COMPETITORS: (*_PERSON, *_DETAILS),
    Subject.MARKS: (*_PERSON, Role.TOTAL, Role.STATUS),
    Subject.SCORES: (*_PERSON, *_DETAILS, Role.ROUND, Role.TOTAL),
}
_MAY_REPEAT = (Role.CATEGORY, Role.ROUND, Role.IGNORE)

_ROUND_WORD = "(?:r|rd|rnd|round|part|set|runde|ronde|fordulo|kolo)"
_ROUND = re.compile(
    rf"(?:{_ROUND_WORD} ?[0-9]+|[0-9]+(?:st|nd|rd|th)? {_ROUND_WORD})(?: pts| points| score)?"
)
_LABEL = re.compile(
    r"(?:(?:p|q|puzzle|#) ?)?0*([0-9]{1,3})(?:\.0)?([a-z]{0,2})(?![\w/]|[.,][0-9])", re.IGNORECASE
)
_ASIDE = re.compile(r"\s*[(\[].*")


def plain(header: str) -> str:
    return " ".join(words(header[:200]))


def is_category_list(header: str) -> bool:
    """Such a column holds category names; any other category column says yes or no to its own."""
    return _ROLE_OF.get(plain(_ASIDE.sub("", header))) is Role.CATEGORY


def label_in(header: str) -> str:
    found = _LABEL.match(header)
    return found[1] + found[2].lower() if found else ""


@dataclass(frozen=True)
class Purpose:
    """What a table is read for, which decides what its headers can mean."""

    subject: Subject
    event: Event
    round: Round | None
    options: Options

    @property
    def labels(self) -> list[str]:
        return (
            [part.label for part in self.round.parts] if self.round and self.subject is Subject.MARKS else []
        )

    def recognise(self, header: str) -> Use | None:
        if self.subject is Subject.SCORES and self._is_round(header):
            return Role.ROUND
        if self.labels and label_in(header) in self.labels:
            return label_in(header)
        role = Role.NUMBER if header == "#" else _ROLE_OF.get(plain(_ASIDE.sub("", header)))
        return role if role in ROLES_FOR[self.subject] else self._named_part(header)

    def _is_round(self, header: str) -> bool:
        if self.options.rounds:
            pattern = ".*".join(map(re.escape, filter(None, f"^{self.options.rounds}$".split("*"))))
            return bool(re.fullmatch(pattern, f"^{header[:200]}$", re.IGNORECASE))
        named = any(plain(header) == plain(round_.name) for round_ in self.event.rounds if plain(header))
        return named or bool(_ROUND.fullmatch(plain(re.split(r"[(\[:]| [-–] ", header)[0])))

    def _named_part(self, header: str) -> str | None:
        parts = self.round.parts if self.round and self.labels and plain(header) else ()
        named = [part.label for part in parts if plain(part.title) == plain(header)]
        return named[0] if len(named) == 1 else None

    def likeness(self, cells: Sequence[str]) -> int:
        """How many different things a row names, if it could be a header: it must say whose each row is."""
        chosen = {
            str(key).casefold(): use for key, use in self.options.columns.items() if isinstance(key, str)
        }
        uses = {chosen.get(cell.casefold()) or self.recognise(cell) for cell in cells if cell} - {None}
        return len(uses) if uses & {Role.NUMBER, Role.NAME, Role.FIRST_NAME, Role.LAST_NAME} else 0

    def chosen_uses(self, headers: Sequence[str]) -> dict[int, Use]:
        chosen: dict[int, Use] = {}
        for key, use in self.options.columns.items():
            allowed = [*ROLES_FOR[self.subject], Role.IGNORE]
            if use not in (*allowed, *self.labels):
                raise Refusal(
                    f"a column of {self.subject} cannot be {quoted(use)}. Use one of: {', '.join(allowed)}."
                )
            chosen |= dict.fromkeys(_columns_called(key, headers), use if use in self.labels else Role(use))
        return chosen

    def uses(self, headers: Sequence[str], *, guess: bool) -> list[Use | None]:
        """None is a column that nothing is known of."""
        chosen = self.chosen_uses(headers)
        taken = set(chosen.values()) - set(_MAY_REPEAT)
        uses = [self.recognise(header) if guess and header else None for header in headers]
        if (
            self.subject is Subject.SCORES
            and guess
            and not self.options.rounds
            and Role.ROUND not in [*uses, *chosen.values()]
        ):
            uses = [
                Role.ROUND if header.isdecimal() and len(header) < 3 else use
                for header, use in zip(headers, uses, strict=True)
            ]
        # The documented spelling wins over a look-alike: "Total" over "Points".
        exact = {
            use
            for header, use in zip(headers, uses, strict=True)
            if use == plain(header) and use not in _MAY_REPEAT
        }
        return [
            chosen.get(
                at,
                None
                if use in taken or (use in exact and isinstance(use, Role) and use != plain(header))
                else use,
            )
            for at, (header, use) in enumerate(zip(headers, uses, strict=True))
        ]


def _columns_called(key: str | int, headers: Sequence[str]) -> list[int]:
    if isinstance(key, int):
        return [key] * (key < len(headers))
    found = [at for at, header in enumerate(headers) if header.casefold() == key.strip().casefold()]
    found = found or [at for at in range(len(headers)) if column_letter(at) == key.strip()]
    if not found:
        raise Refusal(
            f"it has no column {quoted(key)}. Its columns are: {listed([quoted(h) for h in headers if h], 12)}."
        )
    return found


def doubled_use(headers: Sequence[str], uses: Sequence[Use | None]) -> str:
    """Why the columns are ambiguous, if they are."""
    for use in dict.fromkeys(use for use in uses if use and use not in _MAY_REPEAT):
        columns = [
            f"{column_letter(at)} {quoted(headers[at])}" for at, other in enumerate(uses) if other == use
        ]
        if columns[1:]:
            letter = columns[1].partition(" ")[0]
            return f'columns {" and ".join(columns[:2])} both look like “{use}”. Ignore one (--column "{letter}=ignore").'
    return ""
