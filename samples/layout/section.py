"""One section of a booklet: heading, rules, example and competition puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from samples.drawing.figure import Figure
from samples.genres import genres
from samples.keys import Key
from samples.layout.blocks import instructions, puzzle_rows
from samples.layout.headings import heading, puzzle_label
from samples.layout.pages import Pages, text_type
from samples.printed import Printed, Solved
from samples.printing.canvas import Canvas
from samples.printing.prose import Paragraph
from samples.style import Style
from solvers.puzzle import Puzzle, Solution, board_of


@dataclass(frozen=True)
class Misprints:
    """Mistakes to print on purpose."""

    # Drawn in place of the example's solution.
    solution: Solution | None = None
    wrong_example_answer: bool = False
    # The heading's range of numbers ends one too early.
    short_numbering: bool = False
    # Added to the first puzzle's points in the table only.
    table_error: int = 0
    total_error: int = 0
    # The true verdict on the competition puzzles. Their solutions then only serve to place the markers.
    status: str = "unique"


@dataclass(frozen=True)
class Section:
    """`title` and `rules` replace the genre's own; blank lines part the paragraphs of `rules`."""

    genre: str
    example: Solved | None
    puzzles: Sequence[Solved]
    title: str | None = None
    rules: str | None = None
    misprints: Misprints = Misprints()

    @property
    def printed_title(self) -> str:
        return self.title or genres()[self.genre].title

    @property
    def points(self) -> list[int]:
        """By size. A section without competition puzzles announces one, as instruction booklets do."""
        sizes = [sum(map(len, solution)) for _, solution in self.puzzles] or [60]
        return [5 + size // 2 + 3 * index for index, size in enumerate(sizes)]

    def numbers(self, first: int) -> list[str]:
        return [str(first + index) for index in range(len(self.points))]


class SectionSetter:
    def __init__(self, section: Section, first_number: int, style: Style) -> None:
        self.section, self.genre = section, genres()[section.genre]
        if restyle := self.genre.extras.restyle:
            style = restyle(style, [solved[0] for solved in (section.example, *section.puzzles) if solved])
        self.style = style
        self.numbers = section.numbers(first_number)
        announced = self.numbers[:-1] if section.misprints.short_numbering else self.numbers
        self.range = announced[0] if len(announced) == 1 else f"{announced[0]}-{announced[-1]}"

    def add_to(self, pages: Pages) -> None:
        section, style = self.section, self.style
        if style.chance("section_on_new_page", 0.5, house=bool(section.puzzles)):
            pages.turn()
        pages.add(self._instructions(pages))
        if section.puzzles and style.chance("puzzles_on_next_page", 0.2):
            pages.turn()
        labelled = []
        for number, points, solved in zip(self.numbers, section.points, section.puzzles):
            printed, key = self._entry(solved, number, "puzzle")
            if section.misprints.status != "unique":
                printed = replace(printed, status=section.misprints.status, answer=None, also=())
            diagram = self._diagram(solved[0], key, label=number, printed=printed)
            labelled.append((puzzle_label(style, number, section.printed_title, points), diagram))
        for row in puzzle_rows(style, labelled, pages.body):
            pages.add(row, centred=True)

    def _instructions(self, pages: Pages) -> Canvas:
        section, style = self.section, self.style
        plain, bold = text_type(style), text_type(style, bold=True)
        rules = self.genre.paragraphs(style) if section.rules is None else section.rules.split("\n\n")
        paragraphs: list[Paragraph] = [[(rule, plain)] for rule in rules]
        paragraphs.append([("Answer:", bold), (self.genre.recipe.wording(style), plain)])
        diagrams = None
        if section.example:
            puzzle, solution = section.example
            printed, key = self._entry(section.example, self.range, "example")
            key_type = plain._replace(face="cour") if style.chance("typewritten_key", 0.3) else plain
            paragraphs.append([("Example Answer:", bold), (self._example_answer(printed), key_type)])
            shown = section.misprints.solution or solution
            diagrams = self._diagram(puzzle, key, printed=printed), self._diagram(puzzle, key, solution=shown)
        illustration = None
        if self.genre.extras.illustration and style.chance("clue_examples", 0.35, house=True):
            illustration = f"{self.genre.title} Clue Examples", self.genre.extras.illustration(style)
        head = heading(style, self.range, section.printed_title, section.points, pages.body.width)
        return instructions(style, head, paragraphs, diagrams, illustration, pages.body)

    def _entry(self, solved: Solved, number: str, role: str) -> tuple[Printed, Key]:
        puzzle, solution = solved
        twin = self.genre.extras.twin
        # Equal dice put the markers of twin solutions in the same places.
        keys = {
            option: self.genre.recipe.key(
                puzzle, option, self.style, self.style.dice(f"{puzzle.genre} {role} {number}")
            )
            for option in ([solution, twin(solution)] if twin else [solution])
        }
        (_, answer), *also = ((option, answer) for option, key in keys.items() for answer in key.answers)
        return Printed(number, role, puzzle.genre, puzzle, solution, answer, tuple(also)), keys[solution]

    def _example_answer(self, example: Printed) -> str:
        answers = list(dict.fromkeys([example.answer or "", *(answer for _, answer in example.also)]))
        if not self.section.misprints.wrong_example_answer:
            return " or ".join(answers)
        right = answers[0]
        # A slip to another of the key's own characters, or to a digit if it has only one.
        characters = sorted(set(right) - set(", "))
        spare = characters if len(characters) > 1 else "12"
        slips = [
            right[:at] + new + right[at + 1 :] for at, old in enumerate(right) if old in characters for new in spare
        ]
        return self.style.dice("slip").choice([slip for slip in slips if slip not in answers])

    def _diagram(
        self, puzzle: Puzzle, key: Key, *, solution: Solution = (), label: str = "", printed: Printed | None = None
    ) -> Canvas:
        figure = Figure(self.style, puzzle.size, board_of(puzzle, solution), label)
        self.genre.draw(figure, puzzle)
        key.draw_markers(figure)
        canvas = figure.flattened()
        if printed:
            canvas.anchors.append((printed, figure.box))
        return canvas
