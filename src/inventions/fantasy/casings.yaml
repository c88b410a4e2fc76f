# Any casing may hold any purpose, so none hints at one, and each can be carried by one person.
# Circles A to D are growing progress, and E and F growing danger.

- name: Bog-oak spindle
  description: >-
    A spindle as long as your arm, black from an age in the peat. It is wound full of a thread that you can feel but
    not see.
  controls:
    - A whorl that slides up the shaft
    - A notch worn by one particular thumb
    - The loose end of the unseen thread
    - A pale peg driven through the tip
  circles:
    A: The thread is wound in bands, coarse and fine by turns.
    B: Spun sunwise it stops at once. Spun the other way, it keeps going.
    C: An arm's length pays out, and hangs straight from nothing.
    D: The thread has looped itself round your finger, and is just taut.
    E: It is winding in, and your sleeve is going with it.
    F: The shaft is bending like a bow, and the thread has begun to scream.

- name: Ninefold knot
  description: A ball of tarred cord, tied nine times over by nine different hands. The last of them was in a hurry.
  controls:
    - A red strand that can be drawn out an inch
    - A bead buried in the fourth knot
    - One loop left slack on purpose
    - An end whipped with grey hair
  circles:
    A: The knots were tied in an order, and you can tell which came first.
    B: The outermost eases when you stop pulling at it.
    C: Each knot that you loosen shows you how to begin on the next.
    D: Only the first is left, and it is a child's simple bow.
    E: A tenth knot has appeared, with your cuff in it.
    F: The whole ball is clenching, and tar runs out between the cords.

- name: Tongueless bell
  description: >-
    A square handbell of riveted plates, green with age. Its clapper was cut out, and the stump has been bound up in
    linen.
  controls:
    - One rivet with a cross filed in it
    - A handle that turns a quarter round
    - The tucked end of the linen
    - A thin place on the lip, bright with touching
  circles:
    A: Each of the four sides is a different warmth.
    B: Swung gently, it pulls at your wrist as if the clapper were still there.
    C: The rivets shiver one after another, and you can follow them round.
    D: At the top of the swing it hangs, waiting to be let fall.
    E: The linen is spotting through with rust.
    F: The plates are straining apart, and you can feel the stroke coming in your teeth.

- name: Unfinished chessman
  description: >-
    A playing piece as tall as a jug, in yellowed ivory. The robes are perfect to the last stitch, but the carver
    never began the head.
  controls:
    - A fold of the robe that lifts
    - One hand, closed on something
    - A disc let into the base
    - A chisel mark where the mouth would be
  circles:
    A: The hem is a single line of stitching, and it leads round to the back.
    B: Set down, it turns a little to face whoever is next.
    C: It will slide forward or aslant, but never sideways.
    D: The closed hand has opened, and it is your move.
    E: It has advanced while nobody was touching it.
    F: Features are pushing up through the blank ivory, and they are furious.

- name: Seven-hasp casket
  description: >-
    A pearwood box with seven hasps and no lid. Whichever way you turn it, you seem to be looking at the bottom.
  controls:
    - A hasp that is hinged at both ends
    - A keyhole stopped with beeswax
    - A strip of inlay that slides
    - A foot shorter than the other three
  circles:
    A: Only three of the hasps have ever been used.
    B: Closing one lets another fall open.
    C: You have found a side that is not the bottom.
    D: A hairline runs all round it, and one hasp is left.
    E: All seven snap shut together, a hair from your fingers.
    F: The sides are bulging, and the nails are walking out of the wood.

- name: Gourd of badges
  description: >-
    A dried gourd on an ash handle, hung with the badges of forty guilds. Nobody living has heard of more than six of
    them.
  controls:
    - A badge that is pinned on back to front
    - A stopper of rolled leather
    - A ring on the handle that twists
    - A bare patch where one badge is missing
  circles:
    A: The badges overlap like slates, beginning at the neck.
    B: There is just one thing inside, and it rolls uphill.
    C: As you tilt it, the thing knocks behind each badge in turn.
    D: It has come to rest under the bare patch, against your palm.
    E: There are two things inside now, and they do not get on.
    F: Badges are tearing loose, and the gourd is swelling between the threads.

- name: Blind mirror
  description: >-
    A hand mirror of black glass in a horn frame. It reflects the place where you are standing faithfully, but leaves
    out everyone in it.
  controls:
    - A horn tab behind the rim
    - A bubble near the edge of the glass
    - A handle that draws out by a joint
    - A little shutter on the back
  circles:
    A: The frame has a top and a bottom, and you have had it upside down.
    B: Your breath mists it everywhere but in three spots.
    C: With a finger on each, the glass sinks slightly, like a cheek.
    D: Your hand has appeared in it, a moment ahead of the real one.
    E: Things are going missing from the reflection, the nearest last.
    F: The glass is sagging out of its frame in one long black drop.

- name: Nest of crowns
  description: >-
    Five circlets of dull pewter, one inside another, the smallest fit for a doll. They turn freely and cannot be got
    apart.
  controls:
    - A point on the outer ring that folds down
    - An empty setting on the third
    - A pin that passes through all five
    - A dent in the smallest, just fingertip size
  circles:
    A: Every circlet has one point shorter than the rest.
    B: Turning the largest moves the smallest, the opposite way.
    C: Three of the short points are in line, and have locked.
    D: The five stand in a globe, with room for one finger at the heart.
    E: They have started to turn by themselves, and the edges are keen.
    F: The rings are a whining blur, and the smallest is trying to get out.

- name: Sealed psalter
  description: >-
    A thick little book whose pages have grown together like the rings of an onion. A ribbon still marks somebody's
    place.
  controls:
    - The ribbon, which pulls both ways
    - A boss on the cover that rocks
    - A clasp with nothing to fasten
    - A thumb hollow in the fore-edge
  circles:
    A: The ribbon is further on than it was this morning.
    B: Bend the spine, and a painted border shows along the edges.
    C: The border is a row of hands, each in a different position.
    D: You have copied the last hand, and the cover lifts against your own.
    E: Ink is seeping from the binding and feeling its way up your wrist.
    F: The stitches are bursting one by one, from the head of the spine down.

- name: Salt cabinet
  description: >-
    A six-sided case cut from one block of rosy salt, thin enough to see through. It has no door, and the key hangs
    inside.
  controls:
    - A carrying ring that clicks as it turns
    - One pane licked thinner than the others
    - A groove under the eaves
    - A plug of grey salt in the floor
  circles:
    A: The key does not hang quite straight down.
    B: It swings towards whichever pane you cover with your hand.
    C: Pane by pane, you can coax it round in a circle.
    D: The key has slid into something in the empty air, and needs half a turn.
    E: The key is beating against the panes.
    F: White cracks are spreading from every corner, and your lips sting.

- name: Rowan distaff
  description: >-
    A short rowan staff, caged at one end with bent withies. The cage holds a grey ball that touches none of the bars.
  controls:
    - One withy that unhooks
    - A faded ribbon round the neck
    - A ferrule with a sliding collar
    - A row of tally cuts, the last still fresh
  circles:
    A: The grip is worn for a left hand.
    B: Held that way, the ball sinks to the middle of the cage.
    C: Run a nail down the tally, and the ball turns once for each cut.
    D: The withies have spread like fingers, and the ball is leaning your way.
    E: The ball has gone dark, and is throwing itself at the bars.
    F: Withies are snapping, and the staff twists in your grip like an arm.

- name: Stair in a bottle
  description: >-
    A flask of thick green glass, with a spiral stair built inside it. The tiny steps are worn hollow in the middle.
  controls:
    - A stopper that screws down further than it should
    - A seam of lead round the shoulder
    - A dimple in the base
    - A wire handrail that comes out through the neck
  circles:
    A: There are more steps going down than there are coming up.
    B: When you turn the flask, the stair stays as it was.
    C: A landing has come into view, with a speck of a door on it.
    D: The door is ajar, and level with your thumb.
    E: Dust is jumping from the steps, one after another, from the bottom up.
    F: The stair is screwing itself up into the neck, and the glass is starring.

- name: Patched drum
  description: >-
    A shallow hand drum, mended so often that none of the first skin is left. It sounds a moment before it is struck.
  controls:
    - A lacing peg that is longer than the rest
    - A blue patch shaped like an ear
    - A crossbar behind, bound in wool
    - A tassel with something hard in it
  circles:
    A: The patches are sewn on in a spiral, oldest at the rim.
    B: If you wait for the sound and then strike, it seems pleased.
    C: It is a beat ahead of you, and teaching you a pattern.
    D: For the first time, hand and sound have arrived together.
    E: It has sounded a very hard blow, which you have not yet struck.
    F: The lacing is cutting into the hoop, and every patch is lifting at the edge.

- name: Giant's thimble
  description: >-
    A bronze thimble that would hold a gallon. Each of its dimples has a different small picture at the bottom, and a
    needle has worn one right through.
  controls:
    - The hole that the needle made
    - A band at the rim that shifts
    - A pad of old felt inside the crown
    - A dimple with no picture in it
  circles:
    A: No picture comes twice, except for a pair of shears.
    B: Press both pairs of shears, and the rim loosens.
    C: The band carries the pictures round until they make a sort of procession.
    D: It has drawn in, until it very nearly fits your finger.
    E: It is shrinking much too fast, and your hand is inside.
    F: New holes are being punched through it, by nothing, in a neat line.

- name: Clay guest
  description: >-
    A squat figure of unbaked clay, sitting with a bowl in its lap. It is a thousand years old at least, and has not
    yet dried.
  controls:
    - The bowl, which tips
    - A maker's thumbprint on the nape
    - A straw stuck through the topknot
    - One foot tucked under, that can be drawn out
  circles:
    A: Marks that you leave in the clay close up, except on the shoulders.
    B: It sits straighter when it is put in the best place.
    C: Offered the bowl with both hands, it takes a better hold.
    D: It is holding the bowl out to you in return.
    E: It has turned the bowl upside down.
    F: It is getting to its feet, and splitting at the knees.

- name: Beggar's balance
  description: >-
    A folding pair of scales with three pans, in a case of greasy leather. The empty pans never hang level, and do not
    agree from day to day.
  controls:
    - A rider that slides along the beam
    - One chain with a link too many
    - A pointer that can be bent aside
    - A weight sewn into the lid of the case
  circles:
    A: The lowest pan is always the one nearest to you.
    B: A breath weighs something in the second pan, and nothing in the others.
    C: With the rider at the last notch, two of the three agree.
    D: All three hang level, and the pointer is trembling upright.
    E: One pan has dropped as if an anvil were in it.
    F: The beam is bowing, and links are opening all along the chains.

- name: Glass plait
  description: >-
    A braid of hair as long as a bell rope, every strand of it clear glass. It coils up small, and is tied at both
    ends with common string.
  controls:
    - The string at the thicker end
    - A single strand that is brown
    - A comb tooth caught in the weave
    - A place where the plaiting changes direction
  circles:
    A: It is plaited in five, though it looks like three.
    B: Stroked the right way, it lies down and grows supple.
    C: One crossing was made wrong on purpose, and you can undo it.
    D: It has settled over your shoulder as though it grew there.
    E: Split ends are rising all along it, as fine as nettle stings.
    F: It is lashing about, and the air glitters with broken strands.

- name: Stopped hourglass
  description: >-
    An hourglass in a cage of blackened antler. Its blue sand halted in mid-fall long ago, and hangs there whichever
    way up you hold it.
  controls:
    - A tine that bends inward
    - A collar round the waist of the glass
    - A cap that is worn smooth on one side
    - One red grain, which follows your finger
  circles:
    A: The hanging grains are not scattered, but ranged in a twist.
    B: While you hold your breath, a single one drops.
    C: You can lead the red grain down through the others to the waist.
    D: It sits in the very neck, with all the rest banked up behind.
    E: The sand is running into both ends at once.
    F: There is more sand than glass to hold it, and the cage is creaking.

- name: Quilted mitre
  description: >-
    A tall cloven hat made entirely of patchwork. It is as stiff as a board, and one of the patches is from a shirt
    that you had as a child.
  controls:
    - A toggle at the brow
    - A crest of knotted rags that pulls out
    - A needle left in the seam
    - A pocket on the inside
  circles:
    A: All the seams run to one patch, at the back.
    B: That patch is sewn down on only three sides.
    C: Under it is a smaller quilt, whose squares can be slid about.
    D: One more square will complete the pattern, and it is yours.
    E: The needle has started sewing, and is heading for your thumb.
    F: Stuffing boils from every seam, and the whole thing is turning inside out.

- name: Amber loaf
  description: >-
    A round loaf turned to amber, with a cross cut in the top and one slice gone. Deep inside is the ring that the
    baker lost.
  controls:
    - One quarter of the crust that presses in
    - A seed standing proud of the rest
    - The cut face, which is slightly tacky
    - A baker's mark underneath
  circles:
    A: The ring is nearer the surface on the side where you hold it.
    B: Knock on the bottom, and it rises a little, as dough does.
    C: Kneading the four quarters in turn draws the ring up through the crumb.
    D: The ring lies just under the crust, with its opening towards you.
    E: It has gone soft, and is closing over your knuckles.
    F: It has risen to twice its size, and the crust is going off like whips.
