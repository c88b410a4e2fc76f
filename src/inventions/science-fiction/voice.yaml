titles:
  injury: 🩸 Not built for humans
  cosmetic: 💨 Within tolerances
  embarrassment: 🌀 A side effect
  nothing: 📡 No response
  demonstration: ✨ It still works
  primary: 🎯 Operator accepted
  serendipity: 🌟 Beyond its design
  damaged: 🔨 A fault tone

mishaps:
  injury:
    - A line too thin to see sweeps out and back. {who} notices the cut by the warmth.
    - It dumps centuries of static into the nearest conductor, which is {who}.
    - For an instant it weighs as much as a truck, and {who} has a foot under it.
    - It vents a coolant so cold that {who} hears skin crack.
    - A bolt that has been under strain since the old world lets go, and finds {who}.
    - It flashes in a colour that has no name. {who} blisters along one side.
    - A probe darts out, looking for a socket that {who} does not have.
    - The air beside it snaps shut, and {who} is slammed into the gap.
    - It sounds a warning meant for other ears. {who} bleeds from both.
    - A grey film creeps on to {who}, and takes a layer with it when it is called back.
  misfire:
    - A safety catch older than the ruins crumbles, with {who} in the way.
    - It selects the nearest warm object, and that is {who}.
    - A ring of pale light closes round {who}, and a tone confirms the choice.
    - It resumes a task that was interrupted long ago, and {who} is standing where the task was.
    - It asks something twice, and takes silence from {who} for consent.
    - Every mark on it turns to point at {who}.
    - It runs a full test, with {who} as the test piece.
    - The countdown turns out to have been a countdown. {who} is nearest at the end of it.
    - It mistakes {who} for someone who has had the training.
    - There is no flash and no sound, only {who} looking suddenly surprised.
  cosmetic:
    - It prints a row of tiny bars on {who}, which will take a week to fade.
    - A flash leaves the shadow of {who} on the wall, and the shadow stays.
    - It clears its filters, and {who} wears the dust of a vanished city.
    - A fan of light passes over {who}, and bleaches one neat stripe.
    - Every scrap of metal on {who} is suddenly polished, and slightly magnetic.
    - A bead of something silver runs up {who}, over the scalp and home again.
    - Frost flowers on {who} in perfect hexagons, and is gone.
    - It snips a lock of hair from {who}, and does not say why.
    - Something passes {who} at great speed, leaving a round hole in a loose sleeve.
    - A mist settles on {who}, who will glow a little after dark.
  embarrassment:
    - It bonds to {who} at the palm, and lets go only when it has finished updating.
    - It classes {who} as livestock, and attaches a tag.
    - For some minutes, {who} speaks half a second after moving the lips.
    - For a minute the flesh of {who} is as clear as water, and everyone can see the heart.
    - Left and right change places for {who}, who walks into the same post twice.
    - It takes {who} for the young of its makers, and croons until everyone is drowsy.
    - A restraint meant for a different anatomy closes on {who}, by the nose and one ankle.
    - "{who} picks up a signal on a back tooth, and has to hum along."
    - It greets {who} in the manner of its makers, which is damp and takes some time.
    - All friction leaves the boots of {who}, and comes back by degrees.
  nothing:
    - One lamp comes on, looks for a network that fell long ago, and goes out.
    - It waits for the rest of the command. {who} does not know that there is more.
    - "{who} is fairly sure that it answered, in some way that people cannot sense."
    - A bar creeps almost to the end of its track, and stays there.
    - It offers a choice of nine hundred languages, all of them dead.
    - The wind gets up, and drops again. It has outwaited better minds than this.
    - "{who} finds the same three symbols as before, in the same order."
    - It passes the request to a higher authority, which has been dust for centuries.
    - Something in it turns over, like a sleeper who has heard a noise in the street.
    - The part that {who} has been working on proves to be packaging.
  activated:
    - Power arrives from somewhere, along a line that nobody has paid for in centuries.
    - It checks its parts one by one, finds enough of them, and proceeds.
    - A chord sounds that was once known in every home. {who} has never heard it.
    - Every compass in the camp swings round to face it.
    - It shakes off its dust in one clean shiver, and is suddenly new.
    - Symbols stream across it, too fast for {who}, and end in one that stays.
    - The air tastes of metal, and small stones begin to tick against each other.
    - It thanks {who} for waiting.
    - Parts that seemed solid slide through each other into their working order.
    - A pulse starts in it, slow and enormous, and {who} feels it in the ribs.
  damaged:
    - A tone that had always been there stops. Nobody had noticed it until now.
    - It shows a red symbol, then a worse one, and then clears them both.
    - There is a smell of hot dust, and of something that has not been made for a long time.
    - It sends a short, urgent message to its makers. {who} waits with it for a while.
    - One bright grain drops out and fades. It may have had others.
    - Its outline doubles, and takes a moment to agree with itself.
    - Something inside spins down, catches, and spins up on a different note.
    - It goes completely dead, and then starts again from the beginning.
    - A sound like fine glass settling goes on for longer than {who} would like.
    - It shows {who} a plan of itself, on which one small part has gone dark.

props:
  - the last working torch
  - a full water can
  - the spare tyre
  - a road sign that had outlasted its city
  - the radiation counter
  - a tin of peaches, saved for a special day,
  - the better of the two tents
