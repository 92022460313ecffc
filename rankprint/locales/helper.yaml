# The scoring helper: a page on a phone. Buttons are narrow, so shorter is better.

ranking: {text: Ranking, note: "The game's title, as on its rulebook."}
rankster: {text: Rankster, note: "The game's title, as on its rulebook."}
coop: {text: Cooperative, note: "Rankster played by everyone together."}
teams: {text: Teams, note: "Rankster played in two teams. Also the heading over the list of both."}
score-pad: {text: Score pad, note: "Stands for a game with a score pad and no title."}
player-range: "{fewest} to {most} players"
needs-script: This page needs JavaScript to keep the score.

menu: Menu
back: {text: Back, note: "Button: return to the game."}
rules: Rules
language: Language
new-game: New game
continue: {text: Continue your game, note: "Button: return to an unfinished game."}
other-games: {text: Other games, note: "Button: offer more than the game on the scanned card."}
saved-games: Saved games
delete: {text: Delete, note: "Button: delete a saved game or a round."}
deleted: The game was deleted.
restored: The deleted game is back under Saved games.
dismiss: {text: Close, note: "Button: close a message."}

players: Players
player: {text: "Player {number}", note: "Stands for a player who gave no name."}
team: {text: "Team {number}", note: "Stands for a team that gave no name."}
seat-order: Names are optional. Go round the table, beginning with whoever goes first.
youngest-starts: The youngest starts.
teams-alternate: The teams take turns to be Home and supply the judge. The first team begins.
add-player: Add a player
remove-player: "Remove {name}"
move-player: "Move {name} to the other team"
choose-colour: "Choose a colour for {name}"
rotate: {text: Let the next player go first, note: "Button: moves the first name to the end of the list."}
deal-teams: Deal random teams
team-too-small: Each team needs at least two players.
house-rules: House rules
target: {text: Points to win, note: "Label of a number, 15 unless changed."}
fewer: {text: Fewer points, note: "Read aloud for a minus button."}
more: {text: More points, note: "Read aloud for a plus button."}
no-negative: No round scores below 0
start: Start the game
change-game: {text: Change names and rules, note: "Button: correct the set-up of a running game."}
red: {text: Red, note: "A player's colour; also stands for that player."}
blue: {text: Blue, note: "A player's colour; also stands for that player."}
green: {text: Green, note: "A player's colour; also stands for that player."}
yellow: {text: Yellow, note: "A player's colour; also stands for that player."}
purple: {text: Purple, note: "A player's colour; also stands for that player."}

join-leave: {text: Join or leave, note: "Button and heading: a player comes late or goes early."}
join-points: A late-comer starts level with last place. Whoever leaves keeps their points.
join-judges: The rounds played stand. The judges still to come follow from who is at the table.
sits-after: {text: Sits after, note: "Label of a list of names: whom a late-comer follows round the table."}
leaves: {text: Leave, note: "Narrow button beside a name: this player leaves the game."}
returns: {text: Rejoin, note: "Narrow button beside a name: this player comes back."}
away: {text: Away, note: "Beside a player who is not in this round."}
start-points: {text: Starting points, note: "Heading: the points with which late-comers began."}

round: "Round {number}"
round-of: "Round {number} of {total}"
rounds: {text: Rounds, note: "Heading of the list of rounds played."}
rounds-left:
  text: "{count} round left"
  plural: "{count} rounds left"
starts: {text: "Starts: {name}", note: "Who makes the first move of this round."}
judge: "Judge: {name}"
home: {text: Home, note: "The judge's team, as in the rulebook."}
rival: {text: Rival, note: "The other team, as in the rulebook."}
goal:
  text: "First to {count} point"
  plural: "First to {count} points"
  note: "The game ends when someone has so many points."
needs:
  text: "{count} more right guess to win"
  plural: "{count} more right guesses to win"
win-certain: The win is safe. Play on for glory!
win-gone: A win is out of reach. Play on for pride!
totals: {text: Scores, note: "Read aloud for the running totals."}
totals-before: "Totals before round {number}"
undo: Undo
redo: Redo
last-change: {text: "Last change: {what}", note: "{what} is one of the phrases that start with did-."}
undone: {text: "Undone: {what}", note: "{what} is one of the phrases that start with did-."}
did-tap: "entry in round {number}"
did-score: "round {number} scored"
did-correct: "round {number} corrected"
did-delete: "round {number} deleted"
did-delete-game: saved game deleted
did-rename: name changed
did-rules: house rule changed
did-join: player added
did-seat: seat changed
did-leave: "{name} left"
did-return: "{name} rejoined"
did-link: game updated from a link
confirm: {text: Score the round, note: "Button: the round has been entered."}
edit-round: "Change round {number}"
save: Save
cancel: Cancel

tap-slots: Tap the slot of each player's tile.
slot: {text: "Slot {number}", note: "A level of the tower, 0 to 6, as in the rulebook."}
own-stones: {text: "Stones of their own colour on it", note: "Heading: the correct guess stones on each player's tile."}
stones:
  text: "{count} stone"
  plural: "{count} stones"
impossible-board: No tower can end like this. Check the slots; the round counts either way.
why-slot:
  text: "Slot {number} minus {count} stone"
  plural: "Slot {number} minus {count} stones"
why-raised: {text: "Raised to 0", note: "A house rule turned a score below 0 into 0."}
after-end: "Not counted: the game had ended."

points: {text: Points, note: "The one column of a score pad that names none."}
next: {text: Next, note: "Key of the number pad: go on to the next player."}
erase: {text: Erase a digit, note: "Read aloud for a key of the number pad."}
sign: {text: Plus or minus, note: "Read aloud for a key of the number pad."}
highest-wins: Highest total wins
lowest-wins: Lowest total wins
ends-at: {text: "The game ends at {number}", note: "{number} is a total of points."}
pad-rule: Enter what each player has in each column. An empty cell counts as 0.

right: {text: Right, note: "A guess that matches; the opposite of wrong."}
wrong: {text: Wrong, note: "A guess that does not match."}
ask-match: Did the guess match the judge's ranking?
ask-home: {text: "{team}: was their guess right?", note: "{team} is the Home team's name."}
ask-call: {text: "{team}: what did they call that guess?", note: "{team} is the Rival team's name. The answers are Right and Wrong."}
ask-rival: {text: "{team}: was their own ranking right?", note: "{team} is the Rival team's name."}
full-rankings: {text: Enter full rankings, note: "A switch: note all three places, not only right or wrong."}
places-hint: The numbers are the places of the left, middle and right character. 2 3 1 puts the right one first.
decision: The judge's ranking
guess: {text: The guess, note: "The ranking that the guessers agreed on."}
ask-full-call: {text: "{team}: did they call it right, or give their own ranking?", note: "{team} is the Rival team's name."}
why-match: {text: All three places matched, note: "Why a guess scored."}
why-miss: The guess did not match
why-agreed: {text: Called a right guess right, note: "Why the Rival team scored."}
why-doubted: {text: Called a right guess wrong, note: "Why the Rival team did not score."}
why-fooled: {text: Called a wrong guess right, note: "Why the Rival team did not score."}
why-stole: {text: Saw the mistake and found the ranking, note: "Why the Rival team scored."}
why-both-missed: {text: "Saw the mistake, but missed too", note: "Why the Rival team did not score."}

winner: "Winner: {name}"
shared-win: {text: "Shared win: {names}", note: "{names} is a list of two or more players."}
tie: It's a tie
group-won: You all win!
group-tied: "A tie: so close, but no win"
group-lost: No win this time
chart: Scores after each round
chart-columns: {text: Scores after each column, note: "Heading of the chart of a score pad with one round."}
rematch: {text: Rematch, note: "Button: a new game with the same players."}
bg-stats: {text: Send to BG Stats, note: "Button: record this play in the app named BG Stats."}

hand-over: {text: Hand over, note: "Button and heading: move the game to another phone."}
scan: Scan this with another phone to carry on there.
too-long: This game is too long to scan. Send the link, or download the record.
link: Link to this game
copy: Copy the link
copied: The link was copied.
download: {text: Download the record, note: "Button: save the game as a file."}
link-opened: The game from the link is open. Your own game is kept under Saved games.
half-entered: "Round {number} is not scored yet. Its entries stay on this phone."
link-older: This phone has a later state of the game in the link, and has kept it.
use-link: Use the link's version
link-damaged: This link is damaged or too long. Your saved games are untouched.
link-refused: The game in this link does not follow the rules. Your saved games are untouched.
refused-players: There are too few or too many players.
refused-seats: There must be one number for each player.
refused-slot: A slot must be from 0 to 6.
refused-stones: That number of stones is impossible.
refused-ranking: A ranking must have 1, 2 and 3 once each.
refused-call: Rival's call does not fit the guess.
refused-late: The game was already over.
refused-entry: {text: An entry is missing or wrong., note: "Why a link was refused, when no other reason fits."}
not-saving: This browser cannot save the game. Play on, but keep this page open.
unreadable: Some saved data could not be read. It has been set aside, unchanged.
download-unreadable: Download that data

ranking-rule-1: Show a theme. Everyone plays one tile face down. Add tiles from the stock to make 7, shuffle them, and lay them face up at slot 3.
ranking-rule-2: On your turn, pick two tiles in the same slot. The one that fits the theme better goes up a slot, and the other goes down.
ranking-rule-3: After your move, the others may guess your tile by putting their stone of your colour on it. A placed stone stays.
ranking-rule-4: The round ends when slots 6 and 0 both hold a tile. You score your tile's slot, minus the stones of your colour on it.
ranking-rule-5: Take back the stones, discard the 7 tiles and draw one each. Once someone reaches the points to win, the highest total wins; equal totals share the win.
rankster-rule-1: Turn up three characters. The judge reads a question in silence and ranks them by it, with the decision cards face down.
rankster-rule-2: The judge reads the question out and gives no hints. The guessers agree on a ranking.
rankster-rule-3: Turn the decision over. A guess is right only if all three places match.
coop-rule: Everyone but the judge guesses. Each player judges twice with 3 or 4 players, and once with more. You win with more rounds right than wrong.
teams-rule-1: The judge's team is Home and guesses. Before the decision is turned over, Rival calls that guess right, or calls it wrong and gives a different ranking.
teams-rule-2: Home scores 2 for a right guess. Rival scores 1 for calling a right guess right, or for giving the right ranking itself. After the last round, more points wins.
