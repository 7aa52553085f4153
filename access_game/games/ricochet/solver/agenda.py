"""The positions that still have slides to follow, in stacks that share one store of blocks.

There are two stacks for each number of moves made: one for this sweep, and one for the next.
"""

from typing import NamedTuple

import numpy as np

from access_game.games.ricochet.moves import LONGEST_LINE
from access_game.games.ricochet.solver.compiling import Array, inlined, peek, poke

BLOCK = 64
BLOCK_BYTES = BLOCK * (8 + 4) + 4
FEWEST_BLOCKS = 256
GROWTH = 8
# Block 0 is not used, so that 0 can mean none.
NONE = 0
# After the stacks' tops: the first of the blocks that were given back, and the first never used.
RETURNED = 2 * (LONGEST_LINE + 1)
UNUSED = RETURNED + 1


class Agenda(NamedTuple):
    positions: Array
    # For each position, the slides that are still to be followed.
    slides: Array
    # By block: the top that its stack had before it, or the next block that was given back.
    below: Array
    # By stack: the place after its last position.
    tops: Array


def make_agenda(blocks: int = FEWEST_BLOCKS) -> Agenda:
    return Agenda(
        positions=np.empty(BLOCK * blocks, np.int64),
        slides=np.empty(BLOCK * blocks, np.int32),
        below=np.empty(blocks, np.int32),
        tops=np.empty(UNUSED + 1, np.int32),
    )


def enlarged(agenda: Agenda, most_bytes: int) -> Agenda:
    """Raise MemoryError if there is no room. The new blocks take memory only once used."""
    blocks = min(most_bytes // BLOCK_BYTES, np.iinfo(np.int32).max // BLOCK)
    if blocks <= len(agenda.below):
        raise MemoryError
    while blocks // GROWTH > 2 * len(agenda.below):
        blocks //= GROWTH
    larger = make_agenda(blocks)
    for new, old in zip(larger, agenda, strict=True):
        new[: len(old)] = old
    return larger


@inlined
def clear(agenda: Agenda) -> None:
    for stack in range(UNUSED):
        poke(agenda.tops, stack, NONE)
    poke(agenda.tops, UNUSED, NONE + 1)


@inlined
def stack_of(length: int, moves: int) -> int:
    return 2 * moves + (length & 1)


@inlined
def push_all(agenda: Agenda, stack: int, positions: Array, slides: Array, count: int) -> None:
    tops, top = agenda.tops, peek(agenda.tops, stack)
    for index in range(count):
        if not top & BLOCK - 1:
            block = peek(tops, RETURNED)
            if block == NONE:
                block = peek(tops, UNUSED)
                poke(tops, UNUSED, block + 1)
            else:
                poke(tops, RETURNED, peek(agenda.below, block))
            poke(agenda.below, block, top)
            top = BLOCK * block
        poke(agenda.positions, top, peek(positions, index))
        poke(agenda.slides, top, peek(slides, index))
        top += 1
    poke(tops, stack, top)


@inlined
def pop_block(agenda: Agenda, stack: int, positions: Array, slides: Array) -> int:
    """Move the positions of a stack's last block to these arrays, and count them."""
    top = peek(agenda.tops, stack)
    block = (top - 1) // BLOCK
    for index in range(top - BLOCK * block):
        poke(positions, index, peek(agenda.positions, BLOCK * block + index))
        poke(slides, index, peek(agenda.slides, BLOCK * block + index))
    poke(agenda.tops, stack, peek(agenda.below, block))
    poke(agenda.below, block, peek(agenda.tops, RETURNED))
    poke(agenda.tops, RETURNED, block)
    return top - BLOCK * block


@inlined
def has_full_block(agenda: Agenda, stack: int) -> bool:
    top = peek(agenda.tops, stack)
    return top != NONE and peek(agenda.below, (top - 1) // BLOCK) != NONE
