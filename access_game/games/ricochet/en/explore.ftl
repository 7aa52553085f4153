# Explore mode.

middle-word = middle block
cursor = { $square }, { $things }.
    .terse = { $square } { $things }
    .full = { $square }, { $things }, { $walls }.
cursor-crossed = Wall. { cursor }
    .terse = wall, { cursor.terse }
    .full = Across a wall. { cursor.full }
cursor-edge = Edge. { cursor }
    .terse = edge, { cursor.terse }
cursor-slid = { $square }, { $things }, then { FORM($stopper, "before") }.
    .terse = { $square } { $things }, { $stopper }
    .full = { $square }, { $things }{ OPT(", deflected on ", AND($bends)) }, stopped by { $stopper }, { $walls }.
cursor-stays = { CAP($reason) }. Still { $square }.
    .terse = { $reason }, { $square }
robot-held = Holding { $robot }, { $square }.
    .terse = holding { $robot } { $square }
    .full = Holding { $robot }, { $square }. Slides now move it, until you press Enter again.
robot-released = Released { $robot }, { $square }.
    .terse = released { $robot } { $square }
no-robot-here = No robot on { $square }. The keys 1 to 4 jump to one.
    .terse = no robot on { $square }

keys-walk = Arrows: one square. N, E or O, S, W: slide as a robot would.
keys-jump = 1 to 5: red, green, blue, yellow, silver. Tab: next piece. T or Z: target. J: any square.
keys-pick = Enter: hold or release a robot, so that slides move it. U: undo. Zero: reset. L: line.
keys-play = B: bid. G: prove. P: pass. K: hint.
keys-ask = Space: scan. Q: scan all. R: reach. F: who can come here. I: into. Y: crossings. D: walls. H: this row. V: this column.
help-slide = Slides your cursor as a robot would slide. If you hold a robot, it moves that robot.
help-jump = Takes your cursor to a square, a colour, the target, or the next piece.
help-pick = Holds the robot that you name, or the one under your cursor, or releases it.
help-touch = Does what a routing key does. It describes a square or picks up the robot on it. With a robot in hand, a square in its row or column slides it that way.
