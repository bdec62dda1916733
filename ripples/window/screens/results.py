"""How a game ended, and what to do next."""

from ripples import actions
from ripples.commands import Command, Request
from ripples.hud import Hud
from ripples.scenes.pool.scene import Pool
from ripples.store.saving import save_as
from ripples.ui.results import show_results
from ripples.ui_model import Button
from ripples.window.render_worker import in_worker, share
from ripples.window.screens.screen import Screen


class ResultsScreen(Screen):
    def handle(self, request: Request) -> bool:
        app = self.app
        if request is Command.SHARE and app.sharing in app.tasks.pending:
            app.controls.say("A clip is still being made")
        elif request is Command.SHARE and isinstance(pool := app.scene, Pool):
            game = pool.recording
            name = f"{game.title or 'my'} game"
            app.tasks.start(lambda: f"Saved {save_as(game, name)}. Making the clip...", saves=True)
            app.sharing = app.tasks.start(in_worker(app.display.spare_context, share, game))
        return request is Command.SHARE

    def lay_out(self, hud: Hud) -> Request | None:
        app, outcome, workspace = self.app, hud.outcome, self.app.workspace
        if not outcome:
            return None
        if outcome.stars and workspace.level and not (app.scene.earning or outcome.replayed):
            outcome = outcome._replace(detail="A changed or slowed level earns nothing")
        buttons = [Button("Try again" if outcome.stars == 0 else "Play again", actions.Restart())]
        if outcome.stars and workspace.next_level:
            buttons.insert(0, Button("Next level", Command.NEXT_LEVEL))
        buttons += outcome.choices
        buttons.append(Button("Scenes", Command.MENU))
        show_results(app.controls.form, app.scoring.remark_on(outcome), buttons, app.view)
        return buttons[0].request
