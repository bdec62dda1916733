"""The panel of tools and sliders, on H. It stands beside the water, which goes on."""

from ripples import actions
from ripples.commands import Command, Request, Tune
from ripples.hud import Hud
from ripples.store.drafts import is_draft
from ripples.ui_model import Button, Control, Section, Slider
from ripples.window.screens.screen import Screen

SPEEDS = (0.1, 4.0)


class EditScreen(Screen):
    def handle(self, request: Request) -> bool:
        if request is Command.PANEL:
            self.close()
        return request is Command.PANEL

    def lay_out(self, hud: Hud) -> None:
        app = self.app
        controls: list[Control] = [
            Slider("speed", "Speed", app.clock.speed, *SPEEDS, "{:.1f} times", 2, sends=Tune),
            Button("Pause", Command.PAUSE, app.paused),
            Button("One step", Command.STEP),
            Button("Restart", actions.Restart()),
            Button("Save", Command.SAVE),
            Button("Save as", Command.SAVE_AS),
            Button("Copy", Command.COPY),
            Button("Paste", Command.PASTE),
            Button("Picture", Command.PICTURE),
            Button("Clip", Command.CLIP, bool(app.recording)),
            Button("Mute", Command.MUTE, app.speakers.muted),
            Button("Full screen", Command.FULLSCREEN),
            Button("Close", Command.BACK),
        ]
        if is_draft(path := app.workspace.document.path) and path.exists():
            controls.append(Button("Discard this draft", Command.DISCARD))
        sections = [*app.scene.panel(), Section("Window", controls)]
        if app.renderers.photo:
            strength = Slider(
                "photo", "Water", app.renderers.photo_strength, 0, 1, "{:.0%}", sends=Tune
            )
            sections.insert(0, Section("Photo", [strength, Button("Remove", Command.REMOVE_PHOTO)]))
        app.controls.show_panel(sections)

    def close(self) -> None:
        super().close()
        self.app.tick([actions.Play()], steps=0)
