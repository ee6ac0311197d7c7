"""What a column holds, going by its header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ...domain.event import Event
from ...domain.refusal import Refusal, listed, quoted
from ...domain.remedies import Remedy, advise
from ...domain.rounds import ListedPart, Round
from ...language import in_every_language, tr
from ...search import words
from ..options import ROLE_NAMES, ColumnRole, Options, Subject, Use
from .figures import with_decimal_point
from .grid import column_letter

# Without accents, case or punctuation. The spellings outside English are model-made.
_SPELLINGS = {
    ColumnRole.NUMBER: "number,no,nr,num,id,bib,bib number,bib no,start number,starting number,start no,competitor number,"
    "competitor no,competitor id,entry number,entry no,player number,player id,nummer,startnummer,rajtszam,sorszam,"
    "szam,numero,cislo,numer",
    ColumnRole.NAME: "name,names,full name,fullname,competitor,competitors,competitor name,player,player name,participant,"
    "participants,participant name,solver,entrant,contestant,your name,nev,versenyzo,teljes nev,nom,naam,nombre,nome,"
    "teilnehmer,jmeno,imie i nazwisko,ime i prezime,name and surname,ad soyad,"
    "what is your name,your full name,name surname,first and last name,name of competitor,solver name,vor und nachname,"
    "pupil,pupil name,student,student name,individual,person,athlete,puzzler,contestant name,candidate,"
    "jmeno a prijmeni,meno a priezvisko,meno,adi soyadi,nom et prenom,фио,участник,氏名,名前,姓名,이름",
    ColumnRole.FIRST_NAME: "first name,firstname,first,given name,given names,forename,vorname,keresztnev,prenom,voornaam,imie,"
    "name first,first names,имя",
    ColumnRole.LAST_NAME: "last name,lastname,last,surname,family name,nachname,familienname,vezeteknev,nom de famille,"
    "achternaam,nazwisko,prijmeni,apellido,apellidos,cognome,prezime,name last,priezvisko,soyad,soyadi,фамилия",
    ColumnRole.LATIN_NAME: "latin name,name in latin letters,latin spelling,romanised name,romanized name,romaji",
    ColumnRole.COUNTRY: "country,nation,nationality,nat,ctry,country code,federation,land,orszag,pays,pais,paese,kraj,zeme,ulke,"
    "co,cty,noc,fed,country or region,country territory,country or territory,"
    "country region,country of residence,country name,representing,krajina,drzava,страна,国,国籍,国家,국가",
    ColumnRole.CLUB: "club,school,club name,school name,club school,school club,school or club,verein,schule,iskola,"
    "egyesulet,klub,ecole,escuela,scuola,skola,szkola,okul,школа,学校",
    ColumnRole.BORN: "born,birth,date of birth,birth date,birthdate,birthday,dob,d o b,year of birth,birth year,yob,"
    "geboren,geburtsdatum,geburtsjahr,jahrgang,szuletett,szuletesi datum,szuletesi ev,szuletesi ido,date de naissance,"
    "datum narozeni,rok narozeni,data urodzenia,дата рождения,生年月日",
    ColumnRole.TEAM: "team,team name,mannschaft,csapat,equipe,equipo,squadra,tym,druzyna,takim,команда",
    ColumnRole.OFFICIAL: "official,off,official rank,off rank,official position,official pos,official place,official ranking,"
    "is official,"
    "official competitor,official comp,official participant,hivatalos,offiziell",
    ColumnRole.UNOFFICIAL: "unofficial,unoff,guest,non official,is unofficial,unofficial rank,inoffiziell",
    ColumnRole.CATEGORY: "category,categories,cat,age group,age category,age class,class,classes,division,"
    "kategorie,kategoria,categorie,categoria",
    ColumnRole.TOTAL: "total,sum,score,points,pts,total points,total score,total pts,puzzle score,grand total,summe,gesamt,"
    "punkte,osszesen,pont,pontszam,result,celkem,razem,toplam,totale,итог,итого,合計,总分",
    ColumnRole.STATUS: "status",
    ColumnRole.MINUTES_LEFT: "minutes left,mins left,min left,minutes remaining,minutes saved,bonus minutes",
    ColumnRole.TIME_LEFT: "time left,time remaining,remaining time,time saved,restzeit",
    ColumnRole.ERRORS: "errors,error count,number of errors,mistakes,wrong letters,fehler",
    ColumnRole.MINOR_MISTAKE: "minor mistake,minor error",
    ColumnRole.ADJUSTMENT: "adjustment",
    ColumnRole.REASON: "reason",
}
_OTHER_HEADERS_WRITTEN = {
    "No.": ColumnRole.NUMBER,
    "Categories": ColumnRole.CATEGORY,
    "Division": ColumnRole.CATEGORY,
}
NAMES = (ColumnRole.NAME, ColumnRole.FIRST_NAME, ColumnRole.LAST_NAME)
WHO = (ColumnRole.NUMBER, *NAMES)
_PERSON = (*WHO, ColumnRole.COUNTRY, ColumnRole.CLUB)
_DETAILS = (
    ColumnRole.LATIN_NAME,
    ColumnRole.BORN,
    ColumnRole.TEAM,
    ColumnRole.OFFICIAL,
    ColumnRole.UNOFFICIAL,
    ColumnRole.CATEGORY,
)
_EXTRAS = (
    ColumnRole.MINUTES_LEFT,
    ColumnRole.TIME_LEFT,
    ColumnRole.ERRORS,
    ColumnRole.MINOR_MISTAKE,
    ColumnRole.ADJUSTMENT,
    ColumnRole.REASON,
)
ROLES_FOR = {
    Subject.COMPETITORS: (*_PERSON, *_DETAILS, ColumnRole.MEMBER),
    Subject.MARKS: (*_PERSON, ColumnRole.TEAM, ColumnRole.TOTAL, ColumnRole.STATUS, *_EXTRAS),
    Subject.SCORES: (*_PERSON, *_DETAILS, ColumnRole.ROUND, ColumnRole.TOTAL),
}
_MAY_REPEAT = (ColumnRole.CATEGORY, ColumnRole.MEMBER, ColumnRole.ROUND, ColumnRole.IGNORE)
_MEMBER = re.compile(
    r"(team )?((member|player|competitor|solver|participant|pupil|student|name|mitglied|tag) ?([0-9]{1,2}|[a-f])( name)?"
    r"|members|captain|[0-9](st|nd|rd|th) (member|player))"
)
# A header that is itself a category, or several: "U18/O50".
_CLASS = re.compile(
    r"( ?((u|o|under|over) ?[0-9]{2}|juniors?|seniors?|rookies?|new( ?comm?ers?)?|novices?|veterans?))+"
)
# Where two columns could fill one role, these give way.
_SECOND_CHOICE = re.compile(r"|.*\b(code|rank|ranking|pos|position|place|co|noc)\b.*")

_ROUND_WORD = "(?:r|rd|rnd|round|part|set|runde|ronde|fordulo|kolo|raundo)"
_ROUND = re.compile(
    rf"\b(?:{_ROUND_WORD} ?([0-9]{{1,6}})|([0-9]{{1,3}})(?:st|nd|rd|th)? {_ROUND_WORD}(?! ?[0-9]))\b"
)
_ROMAN_ROUND = re.compile(r"(?:part|round) (?=[ivx])x{0,2}(?:ix|iv|v?i{0,3})")
_SCORE_WORDS = ("", "pts", "points", "score")
# What else a results table says of a round.
_NO_SCORE = re.compile(
    r"\b(rank|ranking|rk|pos|position|place|placing|platz|helyezes|time|minutes|mins|bonus|solved|percent|pct"
    r"|norm|normali[sz]ed|scaled|cumulative|max|date|status|notes?|comments?)\b"
)
_LABEL = re.compile(
    r"(?:(?:p|q|puzzle|#) ?)?0*([0-9]{1,3})(?:[.,]0+)?([a-z]{0,2})(?![\w/]|[.,][0-9])", re.IGNORECASE
)
_LETTER_APART = re.compile(r"^([0-9]{1,3}) ?[ ./(-] ?([a-z]\b|[A-Z]$)")
_ASIDE = re.compile(r"\s*[(\[].*")


def plain(header: str) -> str:
    return " ".join(words(header[:200]))


@cache
def _roles_by_header() -> dict[str, ColumnRole]:
    """With the headers that Tallyroom itself writes, in each of its languages."""
    written = {ROLE_NAMES[role]: role for role in _SPELLINGS} | _OTHER_HEADERS_WRITTEN
    roles = {plain(each): role for header, role in written.items() for each in in_every_language(header)}
    return roles | {
        plain(each): role for role, spellings in _SPELLINGS.items() for each in spellings.split(",")
    }


def _role_of(header: str) -> ColumnRole | None:
    if header in ("#", "№"):
        return ColumnRole.NUMBER
    if _MEMBER.fullmatch(plain(header)):
        return ColumnRole.MEMBER
    if _CLASS.fullmatch(plain(header)):
        return ColumnRole.CATEGORY
    roles = _roles_by_header()
    return roles.get(plain(header)) or roles.get(plain(_ASIDE.sub("", header[:200])))


def is_category_list(header: str) -> bool:
    """Such a column holds category names, whatever they look like."""
    return _role_of(header) is ColumnRole.CATEGORY and not _CLASS.fullmatch(plain(header))


def position_in(header: str) -> str:
    """The mark that a header names by its place in the list: 1, 2a, 2b."""
    found = _LABEL.match(with_decimal_point(header[:200]))
    return found[1] + found[2].lower() if found else ""


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]{1,6}", text)]


def round_number(text: str) -> int | None:
    """Only a number that is called a round's: "100m" has none."""
    found = _ROUND.search(plain(text))
    return int(found[1] or found[2]) if found else None


def _after_round(header: str) -> str | None:
    """The rest of a header that starts with a round."""
    found = _ROUND.match(plain(header.replace("%", " percent")))
    return found.string[found.end() :].strip() if found else None


def _names_round(header: str) -> bool:
    """With its title, perhaps, which a colon or a dash sets apart: "R2: Time Trial" is a round, "R2 time" is not."""
    rest = _after_round(header)
    if rest is None:
        return False
    if re.search("[:–]| - ", header):
        return not _NO_SCORE.fullmatch(rest)
    return not _NO_SCORE.search(rest) and (not rest[:1].isdigit() or "(" in header or "[" in header)


@dataclass(frozen=True)
class ImportPurpose:
    """What a table is read for, which decides what its headers can mean."""

    subject: Subject
    event: Event
    round: Round | None
    options: Options

    @property
    def labels(self) -> list[str]:
        """The position of each mark, which is what a column of marks is used as."""
        return [part.position for part in self._parts]

    @property
    def _parts(self) -> tuple[ListedPart, ...]:
        return self.round.parts if self.round and self.subject is Subject.MARKS else ()

    def labelled_part(self, header: str) -> ListedPart | None:
        """The one mark whose label in the booklet this header starts with."""
        words_ = re.sub(r"(?i)^(?:puzzle |#)", "", header).casefold().split()
        found = [part for part in self._parts if words_ and part.label.casefold() == words_[0].rstrip(".:)")]
        return found[0] if len(found) == 1 else None

    @property
    def who(self) -> tuple[ColumnRole, ...]:
        """The columns that can say whose a row is."""
        return (*WHO, ColumnRole.TEAM) if self.round and self.round.team else (*WHO, ColumnRole.MEMBER)

    @property
    def roles(self) -> list[ColumnRole]:
        """Without the times and errors of a round that has no use for them."""
        round_ = self.round
        is_used = {
            ColumnRole.TIME_LEFT: round_ and self.event.records_time_left(round_),
            ColumnRole.ERRORS: round_ and round_.counts_errors,
        }
        return [role for role in ROLES_FOR[self.subject] if is_used.get(role, True)]

    def recognise(self, header: str) -> Use | None:
        if self.subject is Subject.SCORES and self._is_round(header):
            return ColumnRole.ROUND
        if position := self._mark_headed(header):
            return position
        role = _role_of(header)
        may_be_half_a_name = role is ColumnRole.MEMBER and self.subject is Subject.SCORES
        return role if role in self.roles or may_be_half_a_name else self._named_part(header)

    def _mark_headed(self, header: str) -> str | None:
        """A position wins over a label that reads like one."""
        labelled = self.labelled_part(header)
        if labelled and not _LABEL.fullmatch(labelled.label):
            return labelled.position
        for spelling in (header, _LETTER_APART.sub(r"\1\2", header)) if self._parts else ():
            if (position := position_in(spelling)) in self.labels:
                return position
        return labelled.position if labelled else None

    def _is_round(self, header: str) -> bool:
        if self.options.rounds:
            pattern = ".*".join(map(re.escape, filter(None, f"^{self.options.rounds}$".split("*"))))
            # R* is not meant to take in Rank, nor * the names.
            other = "*" in self.options.rounds and (_role_of(header) or _NO_SCORE.fullmatch(plain(header)))
            return not other and bool(re.fullmatch(pattern, f"^{header[:200]}$", re.IGNORECASE))
        return (
            self._is_rounds_name(header)
            or _names_round(header)
            or bool(_ROMAN_ROUND.fullmatch(plain(header)))
        )

    def _is_rounds_name(self, header: str) -> bool:
        return any(plain(header) == plain(round_.name) for round_ in self.event.rounds if plain(header))

    def _named_part(self, header: str) -> str | None:
        parts = self.round.parts if self.round and self.labels and plain(header) else ()
        named = [part.position for part in parts if plain(part.title) == plain(header)]
        return named[0] if len(named) == 1 else None

    def likeness(self, cells: Sequence[str]) -> int:
        """How many different things a row names, if it could be a header: it must say whose each row is."""
        chosen = {
            str(key).casefold(): use for key, use in self.options.columns.items() if isinstance(key, str)
        }
        uses = {chosen.get(cell.casefold()) or self.recognise(cell) for cell in cells if cell} - {None}
        return len(uses) if uses & set(self.who) else 0

    def chosen_uses(self, headers: Sequence[str]) -> dict[int, Use]:
        chosen: dict[int, Use] = {}
        for key, use in self.options.columns.items():
            allowed = [*self.roles, ColumnRole.IGNORE]
            if use not in (*allowed, *self.labels) and (labelled := self.labelled_part(use)):
                use = labelled.position
            if use not in (*allowed, *self.labels):
                raise Refusal(
                    tr(
                        "a column of {subject} cannot be {use}. Use one of: {list}.",
                        subject=self.subject,
                        use=quoted(use),
                        list=", ".join(allowed),
                    )
                )
            chosen |= dict.fromkeys(
                _columns_called(key, headers), use if use in self.labels else ColumnRole(use)
            )
        return chosen

    def guesses(self, headers: Sequence[str]) -> list[Use | None]:
        """What each header means beside the others."""
        uses = _with_the_first_only([self.recognise(header) if header else None for header in headers])
        if self.subject is Subject.SCORES and not self.options.rounds:
            uses = self._with_rounds_settled(headers, uses)
        elif self.subject is Subject.SCORES:
            uses = self._with_closest_fits(headers, uses)
        elif self.subject is Subject.MARKS:
            uses = self._with_labels_settled(headers, uses)
        # The documented spelling wins over a look-alike: "Total" over "Points", and any other over "#" or a code.
        pairs = list(zip(headers, uses, strict=True))
        exact = {use for header, use in pairs if use == plain(header) and isinstance(use, ColumnRole)} - set(
            _MAY_REPEAT
        )
        preferred = {
            use
            for header, use in pairs
            if isinstance(use, ColumnRole) and not _SECOND_CHOICE.fullmatch(plain(header))
        }
        outdone = {
            header
            for header, use in pairs
            if use in preferred - set(_MAY_REPEAT) and _SECOND_CHOICE.fullmatch(plain(header))
        }
        return [
            None if header in outdone or (use in exact and use != plain(header)) else use
            for header, use in pairs
        ]

    def _with_labels_settled(self, headers: Sequence[str], uses: list[Use | None]) -> list[Use | None]:
        """Headers that would name one mark twice if read as positions, and fit as labels, are labels."""
        as_labels = [
            part.position if (part := self.labelled_part(header)) else use
            for header, use in zip(headers, uses, strict=True)
        ]
        return as_labels if doubled_use(headers, uses) and not doubled_use(headers, as_labels) else uses

    def _with_rounds_settled(self, headers: Sequence[str], uses: list[Use | None]) -> list[Use | None]:
        """Bare numbers are rounds where nothing else is, and "R1 checked" is none beside "R1"."""
        pairs = list(zip(headers, uses, strict=True))
        if ColumnRole.ROUND not in [*uses, *self.options.columns.values()]:
            return [
                ColumnRole.ROUND if header.isdecimal() and len(header) < 3 else use for header, use in pairs
            ]
        untitled = {header for header in headers if _after_round(header) in _SCORE_WORDS}
        numbers = set(map(round_number, untitled))
        extra = {
            h for h in set(headers) - untitled if round_number(h) in numbers and not self._is_rounds_name(h)
        }
        return [None if header in extra else use for header, use in pairs]

    def _with_closest_fits(self, headers: Sequence[str], uses: list[Use | None]) -> list[Use | None]:
        """The pattern "T* points" means "T1 points", and not "T1 rank. points" beside it."""
        pattern = "[0-9]+".join(map(re.escape, self.options.rounds.split("*")))
        closest = {header for header in headers if re.fullmatch(pattern, header[:200], re.IGNORECASE)}
        numbers = [numbers_in(header) for header in closest]
        return [
            None
            if use is ColumnRole.ROUND and header not in closest and numbers_in(header) in numbers
            else use
            for header, use in zip(headers, uses, strict=True)
        ]

    def uses(self, headers: Sequence[str], *, guess: bool) -> list[Use | None]:
        """None is a column that nothing is known of."""
        chosen = self.chosen_uses(headers)
        taken = set(chosen.values()) - set(_MAY_REPEAT)
        guesses = self.guesses(headers) if guess else [None] * len(headers)
        return [chosen.get(at, None if use in taken else use) for at, use in enumerate(guesses)]


def _with_the_first_only(uses: list[Use | None]) -> list[Use | None]:
    """A club beside a school, or a year of birth beside its date, is no reason to refuse a list."""
    return [
        None if use in (ColumnRole.CLUB, ColumnRole.BORN) and use in uses[:at] else use
        for at, use in enumerate(uses)
    ]


def _columns_called(key: str | int, headers: Sequence[str]) -> list[int]:
    if isinstance(key, int):
        return [key] if key < len(headers) else []
    found = [at for at, header in enumerate(headers) if header.casefold() == key.strip().casefold()]
    found = found or [at for at in range(len(headers)) if column_letter(at) == key.strip()]
    if not found:
        raise Refusal(
            tr(
                "it has no column {key}. Its columns are: {list}.",
                key=quoted(key),
                list=listed([quoted(h) for h in headers if h], 12),
            )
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
            role = use.in_words.lower() if isinstance(use, ColumnRole) else use
            problem = tr(
                "columns {one} and {other} both look like “{role}”. Ignore one.",
                one=columns[0],
                other=columns[1],
                role=role,
            )
            return advise(problem, Remedy.COLUMN, f'"{letter}=ignore"')
    return ""
