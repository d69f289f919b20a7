"""What the host sees in the terminal once the server is up."""

import io
from urllib.parse import urlsplit

import segno
from rich.console import Console
from rich.text import Text

_THIS_COMPUTER = ("127.0.0.1", "::1", "localhost")


def welcome(links: list[str], listening: str, store: str) -> None:
    """The first link is the likeliest to work."""
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    link, *others = links
    console.print(Text.assemble("\nLast Door is open at ", (link, "bold yellow"), "\n"))
    # A terminal that cannot draw the code still has the link.
    if console.encoding.startswith("utf"):
        console.print(_qr_code(link))
    if urlsplit(link).hostname in _THIS_COMPUTER:
        console.print("Only this computer can open that link.")
    else:
        console.print("Open the link, or scan the code with a phone.")
    if others:
        console.print(f"If a phone on the same network gets no answer, try {' or '.join(others)}")
    if "://" not in store:  # A database's URL may hold a password.
        console.print(f"Rooms are kept in {store}", style="dim")
    console.print(f"Listening on {listening} until you press Ctrl+C.", style="dim")


def _qr_code(link: str) -> Text:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    # segno draws the light squares, so the colours must not be left to the terminal's theme.
    lines = (Text(line, "bright_white on black") for line in drawing.getvalue().splitlines())
    return Text("\n").join(lines).append("\n")
