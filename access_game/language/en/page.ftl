# The labels of the page in a browser. They are sent as plain text, so none takes a value.

page-title = Access Game
page-noscript = This page needs JavaScript. Allow it in your browser, and load the page again.
page-language-name = English

## Joining and leaving

page-join-heading = Join the game
page-name = Your name
page-code = Code from the host
page-language = Language
page-join = Join
page-watch = Just watch
page-name-missing = Enter your name.
page-code-missing = Enter the code. The host can tell you the words.
page-ended = You are not at the table
page-rejoin = Join again

## The connection

page-connecting = Connecting to the table.
page-offline = No connection. Trying again.
page-lost = No connection to the host. The page keeps trying.
page-unconfirmed = Your last input may not have arrived.
page-not-sent = Not sent: there is no connection. A typed line stays in the field until you are back.

## The game

page-panel = Players and score
page-players = Players
page-you = you
page-active = to play
page-actions = Actions
page-robots = Robots
page-choices = Choices
page-now = Now
page-fewer = One fewer
page-more = One more
page-latest = Latest answer
page-command = Command
page-send = Send
page-explore = Exploring
page-keys = Board
page-explore-help = Keys go to the game. Escape leaves.
page-ask = Questions
page-settings = Settings
page-log = All messages
