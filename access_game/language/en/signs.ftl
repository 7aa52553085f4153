# The legend of the tactile board. A sign is shown, and named for those who listen.

sign-explained = { $sign } { $meaning }: { $name }.
    .terse = { $sign } { $meaning }, { $name }
    .speech = { CAP($meaning) }: { $name }.
sign-dots = { COUNT($dots) ->
        [1] dot
       *[other] dots
    } { SPACED($dots) }
sign-letter = letter { $letter }
sign-full-stop = full stop
sign-hash = hash
sign-caret = caret
sign-underscore = underscore
sign-equals = equals sign
sign-plus = plus
sign-bar = vertical bar
sign-slash = slash
sign-backslash = backslash

# What stands for a colour and for the target on every board. Each is another letter from a to z.
letter-red = r
letter-green = g
letter-blue = b
letter-yellow = y
letter-silver = s
letter-target = t

sign-rows = A row begins with its number and runs from west to east.
    .terse = row: number, then west to east
sign-digits = Row numbers are lowered digits with no number sign: { $digits } is 12.
    .terse = { $digits } row 12, lowered digits
    .speech = Row numbers are lowered digits with no number sign.
sign-columns = A column begins with its letter and runs from south to north.
    .terse = column: letter, then south to north
sign-columns-turned = In a column, the signs for north mean west, and those for south mean east.
    .terse = in a column: top west, bottom east
