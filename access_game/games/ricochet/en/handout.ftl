# The handout. The first line of a section is its heading.
# Without liblouis, swell paper can spell no signs but the full stop, comma, colon and hyphen.

handout-example =
    The example on this board
    Columns run from a in the west to p in the east, and rows from 1 in the south to 16 in the north.
handout-aim =
    The aim
    In each round a chip names a robot and its target. Everyone looks at the same time for a short way to bring that robot there. Whoever bids the fewest moves and can show them wins the chip.
    Any number can play, even one alone.
handout-setting-up =
    Setting up
    The board has 16 by 16 squares. Put it together from four quarters, one of each colour mark, with either side up. The four middle squares are a solid block. Sides with coloured barriers make the game harder.
    Put the red, green, blue and yellow robot on any squares that have no target and no barrier. The extended game adds a silver robot. Under each robot goes the position marker of its colour.
    Shuffle the 17 chips face down. There are four symbols in each of the four colours, and the vortex. Each chip matches one target on the board.
    Have a sand timer of about one minute ready.
handout-moving =
    Moving
    A robot slides north, east, south or west until a wall, the edge, the middle block or another robot stops it. It cannot stop earlier. Each slide is one move, and it must go somewhere.
    Any robot may move, for instance to become a blocker for another. Those moves count too. A robot may reverse its last move.
handout-turning =
    Taking the target
    The robot with the colour of the chip must stop on the target with its symbol and colour. Any robot may take the vortex. Sliding over the target does not take it.
    That robot must have turned at least once: in this round, it must have travelled both along a row and along a column.
    It may not stop on the target before it has turned, so going straight there, stepping aside and coming back is not allowed. For the vortex this holds for every robot.
    A robot that begins the round on its target must leave and come back.
handout-barriers = Barriers
handout-barriers-more =
    A rising barrier runs from south-west to north-east, and a falling one from north-west to south-east.
    Every barrier turns the silver robot. Being turned by a barrier counts as the turn that the target needs.
    A move that would end on a barrier is not allowed. Nor is one that barriers would send round for ever.
handout-bidding =
    A round: bidding
    Turn up a chip. Everyone plans without moving anything. There are no turns, so whoever finds a way first begins.
    To bid, name your number of moves. The first bid turns the sand timer.
    While it runs, anyone may bid lower, the same or higher. You may lower your own bid, but never raise it.
    If everyone passes, shuffle the chip back among the others and turn up another.
handout-proving =
    A round: showing the moves
    When the sand has run out, the lowest bidder shows the moves on the board. Of equal bids the earlier goes first. You may agree instead that the player with fewer chips does.
    Reaching the target in exactly the number bid wins the chip. Needing more moves fails, and so does arriving early. A move that is not allowed is taken back and costs nothing.
    After a failure the robots return to their markers, and the next bid is shown. If nobody succeeds, shuffle the chip back.
    After a success the robots stay where they are, and the markers move under them. Then the next round begins.
handout-winning =
    Winning
    With two players, the first to have 8 chips wins. With three it takes 6, and with four 5.
    With more players, or if the chips run out first, play for all 17. Most chips wins, and a tie is shared.
    Alone, take all 17 chips in as few moves as you can.
handout-solution = A solution of the example
handout-slide = Move { $number }: { $robot } from { $origin } to { $end }.
