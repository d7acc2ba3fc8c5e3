"""Pages that fill from the top, with their running head and page numbers."""

from samples.printing.canvas import WHITE, Box, Canvas, Colour, Pen, Type, grey
from samples.style import Style

_PAPERS = {"A4": (595.0, 842.0), "Letter": (612.0, 792.0)}


def text_type(style: Style, scale: float = 1, *, bold: bool = False, colour: Colour | None = None) -> Type:
    """The type of the rules, or a relative of it."""
    face = style.text_family.bold if bold else style.text_family.regular
    size = style.between("text_size", 9.5, 9, 11.5) * scale
    return Type(face, size, colour or style.ink, style.outlined_text == "all")


class Pages:
    def __init__(self, style: Style, title: str) -> None:
        self.style, self.title = style, title
        self.paper = width, height = _PAPERS[style.pick("paper", *_PAPERS)]
        margin = style.between("margin", 38, 32, 56)
        self.head = style.pick("running_head", "banner", "line", "none")
        self.body = Box(margin, 44 if self.head == "none" else 80, width - margin, height - 52)
        self.canvases: list[Canvas] = []
        self.y = self.body.top
        self.turn()

    @property
    def is_blank(self) -> bool:
        return self.y == self.body.top

    def turn(self) -> None:
        """Begin a new page, unless this one is still blank."""
        if self.canvases and self.is_blank:
            return
        page, (width, height), style = Canvas(), self.paper, self.style
        if self.head == "banner":
            page.rectangle(Box(self.body.left, 28, self.body.right, 62), style.accent)
            page.text((self.body.left + 12, 50), self.title, text_type(style, 1.5, bold=True, colour=WHITE))
        elif self.head == "line":
            page.text((self.body.left, 50), self.title, text_type(style, 1.1, colour=grey(0.3)))
            page.line([(self.body.left, 57), (self.body.right, 57)], Pen(style.accent, 0.8))
        self.canvases.append(page)
        folio = style.pick("page_number", "{}", "Page {}", "– {} –").format(len(self.canvases))
        page.text((width / 2, height - 26), folio, text_type(style, 0.9), align=0.5)
        self.y = self.body.top

    def add(self, block: Canvas, *, centred: bool = False) -> None:
        """Put `block` below what came before, on a new page if need be. Its x = 0 is the left margin."""
        extent = block.extent
        if self.y + extent.height > self.body.bottom:
            self.turn()
        x = self.body.centre[0] - extent.centre[0] if centred else self.body.left
        self.canvases[-1].place(block, x, self.y - extent.top)
        self.y += extent.height + self.style.between("block_gap", 24, 22, 36)
