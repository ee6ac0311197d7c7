"""What each stored field is called, in the history, in a conflict and in a refused edit."""

from ..language import tr, translatable

_LABELS = {
    "deleted": translatable("Whether it stays"),
    "name": translatable("Name"),
    # The event
    "place": translatable("Venue"),
    "breaks": translatable("Timetable"),
    "round_order": translatable("Order of the rounds"),
    "logo": translatable("Logo"),
    "play_off": translatable("Play-off order"),
    "language": translatable("Language of the documents"),
    "ceremony": translatable("Awards"),
    # Its rules
    "scoring": translatable("Scoring"),
    "scale": translatable("Scale"),
    "decimals": translatable("Decimals"),
    "rounds_each": translatable("Rounds each"),
    "require_total": translatable("Require total"),
    "second_check": translatable("Second check"),
    "prize_places": translatable("Prize places"),
    "round_each_round": translatable("Rounding of each round"),
    "best_rounds": translatable("Best rounds"),
    "tie_breaks": translatable("Tie-breaks"),
    "best_of_country": translatable("Best of country"),
    "official_podium": translatable("Official podium"),
    "divisions": translatable("Divisions"),
    "birth_categories": translatable("Categories by birth"),
    "team_best": translatable("Members who count"),
    "team_tie_breaks": translatable("Tie-breaks for teams"),
    "play_off_starts": translatable("Play-off"),
    # A round
    **dict.fromkeys(("only", "only_divisions"), translatable("Solved by")),
    "best_puzzles": translatable("Best puzzles that count"),
    "author": translatable("Author"),
    "stated_total": translatable("Stated total"),
    "starts": translatable("Starts"),
    "minutes": translatable("Minutes"),
    "continuous": translatable("Continuous"),
    "puzzle_order": translatable("Order of the puzzles"),
    "puzzles": translatable("Puzzles"),
    "solutions": translatable("Solutions"),
    "protests_until": translatable("Protests until"),
    "bonus": translatable("Bonus"),
    "wrong_answer": translatable("Wrong answer"),
    # A puzzle
    "note": translatable("Note"),
    "parts": translatable("Points"),
    "void": translatable("Void"),
    "label": translatable("Label"),
    "round_id": translatable("Round"),
    # A competitor
    "number": translatable("Number"),
    "latin_name": translatable("Latin name"),
    "code": translatable("Number"),
    "club": translatable("Club or school"),
    "born": translatable("Born"),
    "country": translatable("Country"),
    "team": translatable("Team"),
    "official": translatable("Official"),
    "categories": translatable("Categories"),
    "participation": translatable("Status"),
    # A paper
    "status": translatable("Status"),
    "total": translatable("Total"),
    "checked": translatable("Check"),
    "adjustment": translatable("Adjustment"),
    "time_left": translatable("Time left"),
    "errors": translatable("Errors"),
    "minor_mistake": translatable("Minor mistake"),
    "shifted_from": translatable("Marks may be shifted"),
    "outdated_total": translatable("Outdated total"),
    # A protest
    "entrant_id": translatable("Competitor"),
    "part_key": translatable("Puzzle"),
    "claim": translatable("Claim"),
    "ruling": translatable("Ruling"),
}


def field_label(field: str) -> str:
    return tr(_LABELS[field]) if field in _LABELS else field
