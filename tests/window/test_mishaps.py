"""What the window does when a file, a stick or the program itself lets it down."""

from app.views.shell.application import show_unexpected
from tests.builders import event_of, scores, ticks


def test_a_vanished_file_keeps_the_paper_and_the_event_goes_on_elsewhere(launch, tmp_path):
    person = launch(event_of(ticks(10, 20)))
    person.wait(lambda: person.workspace.live.backups.last)
    person.type("1⏎11⏎⏎" + "2⏎01")
    (tmp_path / "event.tally").unlink()
    person.type("⏎20⏎")
    assert "Not saved" in person.prompt
    person.wait(person.workspace.trouble.isVisible)
    person.type("*")
    person.choose_file(tmp_path / "rescued.tally")
    person.type("+⏎")
    assert (person.workspace.live.desk.place.name, scores(person)) == ("rescued.tally", {1: "30", 2: "20"})


def test_a_file_that_comes_back_takes_the_waiting_paper(launch, tmp_path):
    person = launch(event_of(ticks(10, 20)))
    away = (tmp_path / "event.tally").rename(tmp_path / "away")
    person.type("2⏎01⏎20⏎")
    person.wait(person.workspace.trouble.isVisible)
    away.rename(tmp_path / "event.tally")
    person.click("Try again")
    assert scores(person) == {2: "20"}
    person.wait(person.workspace.trouble.isHidden)


def test_the_banner_of_a_failed_save_goes_by_itself_once_the_file_is_back(launch, tmp_path):
    person = launch(event_of(ticks(10, 20)))
    away = (tmp_path / "event.tally").rename(tmp_path / "away")
    person.type("2⏎01⏎20⏎")
    person.wait(lambda: person.workspace.live.is_out_of_reach and person.workspace.trouble.isVisible())
    away.rename(tmp_path / "event.tally")
    person.wait(person.workspace.trouble.isHidden)
    assert ("can be reached again" in person.prompt, scores(person)) == (True, {})
    person.type("+")
    assert scores(person) == {2: "20"}


def test_a_damaged_file_is_left_untouched_and_its_backups_are_offered(launch, tmp_path):
    person, file = launch(event_of(ticks(10, 20))), tmp_path / "event.tally"
    person.type("1⏎11⏎⏎")
    person.control("W")
    file.write_bytes(damaged := file.read_bytes()[:9000])
    person.type("⏎")
    assert person.dialog.windowTitle() == "Restore a backup"
    person.click("Restore")
    assert (person.workspace.live.desk.place.name, scores(person)) == ("event-restored.tally", {1: "30"})
    assert file.read_bytes() == damaged
    person.menu("Test for damage")
    assert "intact" in person.window.statusBar().currentMessage()


def test_a_pulled_stick_is_a_warning_that_never_stops_the_marking(launch, tmp_path):
    person, stick = launch(event_of(ticks(10, 20))), tmp_path / "stick"
    stick.mkdir()
    person.menu("Second folder for backups…")
    person.type(f"{stick}⏎")
    person.wait(lambda: list(stick.rglob("*.tally")) and list(stick.rglob("*.json")))
    stick.rename(tmp_path / "pulled")
    person.workspace.live.backups.hurry()
    person.wait(lambda: "No second backup" in person.window.backup.text())
    person.settle()
    person.type("1⏎11⏎⏎")
    assert scores(person) == {1: "30"}
    assert "Last backup" in person.window.backup.text()


def test_an_unexpected_error_is_logged_and_shown_once_and_the_window_goes_on(launch, station):
    person = launch(event_of(ticks(10, 20)))
    for _ in range(3):
        show_unexpected(person.window, ZeroDivisionError("out of the blue"))
    assert "errors.log" in person.dialog.text()
    person.click("OK")
    person.type("1⏎11⏎⏎")
    assert scores(person) == {1: "30"}
    assert (station.folder / "errors.log").read_text(encoding="utf-8").count("out of the blue") == 3
