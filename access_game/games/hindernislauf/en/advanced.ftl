# The advanced lessons.

lesson-shielding = shielding a pawn
teach-shield-threats = Your leader on j11 has come a long way, and a hit would send it home. Your other pawn is on a2. Blue has pawns on g9 and k9.
task-shield-threats = Type threats.
teach-roll-one = Both can hit it. You can run, or you can put a barricade between, since nobody jumps one.
task-roll-one = Type roll.
teach-shield-move = Add a question mark to a number, and you learn what that move would do.
task-shield-move = Type the number of the move that can make your leader safe.
nudge-shield-move = One step does not get your leader out of reach. But any of your pawns can fetch a barricade.
teach-shield-put = You have one barricade against two pawns. Choose a number, or type put and any free field.
task-shield-put = Put it where it keeps both blue pawns from j11.
nudge-shield-put = Both must pass i9, i10 and i11. Type put and one of those.
nudge-no-shield = Blue can still hit you on { $square } with a { OR($rolls) }, from { $origin }. One step is too little to run away, so fetch a barricade.
nudge-still-open = Blue can still hit you on { $square } with a { OR($rolls) }, from { $origin }. Choose a field that both blue pawns must pass.
learnt-shielding = Your leader is safe, and the shield lies behind it, out of its way. It holds until blue lands on it, so use the time to get away.

lesson-placing = placing a barricade
teach-ways-of-blue = A barricade does nothing if the rival can go round it. Your pawn is on e5. Blue is on i5, where the ways west and east are equally long. Find out what lies on each.
task-ways-of-blue = Type ahead blue.
teach-roll-to-take = Each way has two barricades now. Once you move one, blue will take the way with fewer. Remember where they lie.
task-roll-to-take = Type roll.
teach-place-move = A three reaches the barricade on f7.
task-place-move = Type the number of the move that takes the barricade.
nudge-place-move = Move from e5 to f7.
nudge-missed-barricade = That move missed the barricade on { $square }.
teach-place-put = A good place passes two tests: blue cannot go round it, and you never have to pass it yourself. You can still ask ahead blue, and ahead for your own way.
task-place-put = Put it where it holds up blue, but not you.
nudge-place-put = The barricade on g7 already closes blue's west way. The east way, by j5, m5 and k7, is open as far as i9, where it joins yours.
nudge-way-round = Blue does not mind that one, and goes east, by m5 and k7. Close the way that is still open.
nudge-own-way = You have to pass that field yourself. Choose one on blue's open way, before it joins yours on i9.
learnt-placing = Now both of blue's ways are closed, and yours is no worse. Before you place, ask for the rival's ways, and then for your own.

lesson-exact-finish = the exact finish
teach-winning-rolls = Near the goal, what counts is how many different rolls win. You have pawns on k13, b13 and q12, and no barricade is left ahead of them.
task-winning-rolls = Type target.
teach-roll-five = Only a three wins, which is one roll in six. Being closer would not make that more likely.
task-roll-five = Type roll.
teach-second-roll = A five does not win, and you have to move. Two moves gain five steps each, but they are not equally good. Work out how far each pawn would then be from the goal.
task-second-roll = Type the number of the move after which two different rolls win.
nudge-second-roll = Leave k13, which wins with a three. The pawn on b13 is 8 steps away, and the one on q12 is 10. Take five from each.
nudge-same-roll = From g13 you need a three, just as from k13. So still only one roll wins.
nudge-leader-moved = That gave up the three from k13. A pawn within one roll of the goal should wait there, while another uses the roll.
nudge-still-far = That pawn is now more than one roll from the goal, so still only a three wins.
learnt-exact-finish = Now a three or a five wins, which doubles your chance. Keep a spare pawn on the board too: it uses up the rolls that do not fit, so that the others can wait.
