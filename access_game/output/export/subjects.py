"""What can be exported: a position, or a game's handout."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from access_game.core.command import Context
from access_game.core.game import Game
from access_game.core.message import Message, say
from access_game.core.views.handout import Handout
from access_game.core.views.letters import letters_in
from access_game.core.views.picture import Picture
from access_game.core.views.tactile import Form
from access_game.output.export.document import Diagram, Document, Section


@dataclass(frozen=True)
class Subject:
    """A position to export, with what gives it its words."""

    game: Game[Any]
    context: Context[Any]
    words: Callable[[Message], str]
    language: str
    # A position's id, for the title.
    name: str | None = None
    # If given, this is written, and the position is the one that it shows.
    handout: Handout[Any] | None = None

    def _section(self, *messages: Message) -> Section:
        heading, *lines = (line for each in messages for line in self.words(each).splitlines())
        return Section(heading, lines)

    def _document(self, form: Form, sections: Sequence[Section]) -> Document:
        tactile, context, letters = self.game.board.tactile, self.context, letters_in(self.words)
        rows = [row.cells for row in tactile.rows(context, form, letters)]
        names = [player.name for player in context.state.setup.players if player.name]
        key = "handout-title" if self.handout else "export-title"
        return Document(
            self.language,
            self.words(say(key, game=say("title"), name=self.name)),
            [self.words(say("export-players", names=names))] if names else [],
            Diagram(self.words(say("export-board")), tactile.ruler(context, form, letters), rows),
            sections,
        )

    def _of_handout(self, solved: bool) -> list[Section]:
        parts = self.handout.sections(self.context, solved) if self.handout else ()
        return [self._section(*part) for part in parts]

    def document(self, form: Form) -> Document:
        """For the board in cells or letters. Plain text also has the board in words."""
        tactile, context, is_text = self.game.board.tactile, self.context, form is Form.LETTERS
        legend = self._section(say("export-legend"), *tactile.legend(form, letters_in(self.words)))
        layout = [self._section(say("export-layout"), *tactile.layout(context))] if is_text else []
        if self.handout:
            return self._document(form, [legend, *self._of_handout(solved=True), *layout])
        position = self._section(say("export-position"), *tactile.position(context))
        sections = [position, legend, *layout]
        sections.append(self._section(say("export-rules"), *tactile.rules(context)))
        if is_text and (positions := self.game.positions):
            sections.append(self._section(say("export-notation"), *positions().write(context)))
        return self._document(form, sections)

    def beside_picture(self, solved: bool = True) -> Document:
        """The words for a picture, whose own key takes the place of the legend."""
        tactile, context = self.game.board.tactile, self.context
        sections = self._of_handout(solved) or [
            self._section(say("export-position"), *tactile.position(context)),
            self._section(say("export-layout"), *tactile.layout(context)),
            self._section(say("export-rules"), *tactile.rules(context)),
        ]
        return self._document(Form.LETTERS, sections)

    def drawing(self) -> Picture:
        return (self.handout or self.game.board.tactile).drawing(self.context)

    def picture(self, solved: bool) -> Picture:
        board = self.game.board
        if self.handout:
            return self.handout.picture(self.context, solved)
        draw = board.solved_picture if solved and board.solved_picture else board.picture
        return draw(self.context)
