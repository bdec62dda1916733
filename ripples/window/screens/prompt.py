"""One line of text to type. Only while it is open does the system's input method listen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ripples.commands import Command, Request, Type
from ripples.hud import Hud
from ripples.ui.prompt import show_prompt
from ripples.window.screens.screen import Screen

if TYPE_CHECKING:
    from ripples.window.app import App

LONGEST_TEXT = 1000  # letters


class PromptScreen(Screen):
    modal = True

    def __init__(
        self, app: "App", question: str, text: str, answer: Callable[[str], Request | None]
    ) -> None:
        """`answer` may turn the text into a request, or refuse it with a ValueError."""
        super().__init__(app)
        self._question, self.text, self._answer = question, text, answer
        app.display.typing = True

    def handle(self, request: Request) -> bool:
        if request is Command.PASTE:
            request = Type(" ".join(self.app.display.clipboard[:LONGEST_TEXT].split()))
        if isinstance(request, Type):
            for letter in request.text:
                self.text = (
                    self.text[:-1] if letter == "\b" else (self.text + letter)[:LONGEST_TEXT]
                )
        elif request is Command.CONFIRM:
            try:
                answer = self._answer(self.text.strip())
            except ValueError as error:
                self._question = str(error)
            else:
                self.close()
                self.app.requests.extendleft([answer] if answer else [])
        return request is not Command.QUIT

    def lay_out(self, hud: Hud) -> Request:
        show_prompt(self.app.controls.form, self._question, self.text)
        return Command.CONFIRM

    def close(self) -> None:
        super().close()
        self.app.display.typing = False
