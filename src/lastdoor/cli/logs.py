"""The server's log: one line an event, with no token and no card in it."""

import logging
import traceback
from pathlib import Path


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.getMessage()}"
        if record.exc_info and (error := record.exc_info[1]):
            # The kind and the place, but not the message, which could quote a hand or a token.
            frames = traceback.extract_tb(error.__traceback__)
            places = (f"{Path(each.filename).name}:{each.lineno} {each.name}" for each in frames)
            line += f". Traceback: {' > '.join(places)} > {type(error).__name__}"
        return " ".join(line.splitlines())


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLine())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("lastdoor").setLevel(logging.INFO)
    # The store reports an outage once. The pool would report every attempt to reconnect.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
