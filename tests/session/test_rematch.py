"""The next game at the same table."""

import pytest

from tests.rigs.player import Player


@pytest.mark.parametrize("game", ["robots", "hindernislauf"])
def test_a_rematch_has_the_same_players_and_another_save(game):
    player = Player.starts(game, "anna,ben")
    first = player.table.saved
    assert "counts for nobody" in player.types("rematch")[0]
    player.types("yes")
    assert player.save != first.journal.path
    assert player.state.setup.players == first.match.setup.players
    player.close()
