# Any casing may hold any purpose, so none hints at one, and each can be carried by one person.
# Circles A to D are growing progress, and E and F growing danger.

- name: Five-handed grip
  description: >-
    A bar of dull ceramic, moulded to be held comfortably by five hands at once. None of them is quite a hand.
  controls:
    - A hollow meant for a second thumb
    - A ridge that gives when squeezed from both sides
    - A soft patch in the smallest palm
    - An end that unscrews without getting longer
  circles:
    A: Two of the holds are more worn than the rest.
    B: With a knee and a chin, you can fill four holds at once.
    C: The fifth hold takes a rolled sock, and is satisfied.
    D: The ceramic softens to fit your fingers, and learns them.
    E: It has started to grip back.
    F: The holds are wrenching in five directions, and the glaze is crazing.

- name: Unfinished cube
  description: >-
    Seven corners of a grey cube, about a foot along each edge. The eye slides off the place where the eighth should be.
  controls:
    - An edge that is longer going than coming back
    - A corner that pushes in
    - A face that slides beneath its neighbour
    - A catch, felt only in the missing part
  circles:
    A: Turned over four times, it shows a side that you have not seen.
    B: The new side has markings, and a way to the next.
    C: You can reach into the missing corner up to the wrist.
    D: Your fingers close on a handle, somewhere that is not in the room.
    E: Now there are only six corners.
    F: Its edges have stopped meeting, and the gaps are whistling.

- name: Orange case
  description: >-
    A scuffed orange carrying case that is solid all the way through. Its stencilled warnings have been sanded off,
    except for the word NOT.
  controls:
    - A latch that opens nothing, but clicks twice
    - A handle that twists a quarter turn
    - A rubber foot that is really a button
    - A switch under an inspection sticker
  circles:
    A: In slanting light, you can make out where the stencils were.
    B: The latches have an order, and the left one comes first.
    C: A strip of the orange clears, and shows a row of ready lamps.
    D: All the lamps are steady but one, and that is under your thumb.
    E: The word NOT has begun to flash.
    F: Yellow foam is forcing its way out along the hinge.

- name: Black vertebra
  description: >-
    One joint from the spine of something that was machined rather than born. It is the size of a saddle, and much
    lighter than it looks.
  controls:
    - A spur that folds flat
    - A ring of contacts inside the central hole
    - A pad of gristly rubber
    - A socket for the next joint along
  circles:
    A: The hole through the middle is lined with fine gold hairs.
    B: The hairs follow your finger, and pass the news to the spurs.
    C: Flexed to the left, it locks with a sound like a knuckle.
    D: It takes your arm for the rest of the spine, and awaits orders.
    E: It arches, and all the spurs come up.
    F: It is twisting further than any back should, and something is fraying.

- name: Standing drop
  description: >-
    A drop of mirror-bright metal as big as a head, caught at the moment of landing. The splash has been on its way out
    for centuries.
  controls:
    - A droplet that hangs just clear of the rest
    - A ripple that can be pushed back
    - A dimple where your reflection is missing
    - A point on the rim that rings when flicked
  circles:
    A: It gives a little, if you press for a full minute.
    B: The hanging droplets can be slid round like beads.
    C: With the droplets in line, one ripple travels to the middle.
    D: The surface goes flat and attentive under your palm.
    E: The splash has started to move again.
    F: It is going dull and lumpy, like solder that has been jogged.

- name: Wayside idol
  description: >-
    A piece of old equipment, so thickly wrapped in prayer ribbons and bottle caps that it has become a small fat god.
    Someone has given it spectacles.
  controls:
    - A knob that pilgrims have kissed smooth
    - A toggle under the third layer of ribbon
    - A bottle cap that is wired to something
    - A slot, stuffed with folded wishes
  circles:
    A: The ribbons are tied so as to leave certain places clear.
    B: The prayer on the longest ribbon is a checklist, much garbled.
    C: Bowing at the right line brings your forehead against a panel.
    D: You reach the amen, and it lights up behind the spectacles.
    E: The bottle caps are all chattering.
    F: Something under the ribbons has come loose, and is shredding them.

- name: Three quiet spheres
  description: >-
    Three slate-coloured balls, each the size of a fist, that keep a hand's breadth apart with nothing between them.
    Pick up one and the others come too.
  controls:
    - A ball that spins more freely than the others
    - A taut place in the empty middle
    - A flat spot, found only by touch
    - A gap that can be squeezed shut
  circles:
    A: The gaps can be stretched, and they twang.
    B: Each ball has a pole, and the poles can be made to agree.
    C: They begin a slow, even orbit of one another.
    D: You feel a fourth ball, which cannot be seen, settle into your hand.
    E: The orbit is tightening and speeding up.
    F: Two of them have touched, and are grinding each other to powder.

- name: Nursery unit
  description: >-
    A rounded thing in cheerful yellow plastic, with a carrying handle and a painted smile. It has come through
    something that fused the rubble round it.
  controls:
    - A big red nose
    - A wheel of coloured shapes
    - A cord with a ring on the end
    - A recessed switch, for grown-ups only
  circles:
    A: The smile is a seam, and there is serious engineering behind it.
    B: It chirps when the shapes are matched, and offers harder ones.
    C: The ninth puzzle is in five dimensions, and you get it by luck.
    D: It plays a little fanfare, and unlocks everything.
    E: It has begun counting to three, in a warning tone.
    F: The tune is running down, and the smile has slipped on one side.

- name: Folded shadow
  description: >-
    A slab of complete blackness, about as big as a book, with creases in it. It has a weight and an edge, but no
    surface that you can find.
  controls:
    - A corner that can be turned down
    - A crease that runs the other way on the back
    - A thin place, where the dark is only grey
    - A tab that shows only in silhouette
  circles:
    A: It opens along one crease, and is the same size as before.
    B: Its own shadow is bright, and has a diagram in it.
    C: Folded as the diagram shows, it stands up unaided.
    D: The last flap tucks in, and a row of pale marks surfaces.
    E: It is unfolding by itself, over your hands and up your sleeves.
    F: A rip has started at one edge, and hurts to look at.

- name: Ceramic ammonite
  description: >-
    A ribbed white coil as wide as a steering wheel, with a part number on every chamber. The numbers get smaller toward
    the middle, and never stop.
  controls:
    - A rib that rocks like a key
    - A plug in the widest chamber
    - A lens over the centre
    - An outer whorl that slides along the next
  circles:
    A: Each chamber gives a different click.
    B: Pressed from the outside in, the chambers stay down.
    C: The coil loosens by one turn, and shows a clean inner face.
    D: The clicks run on inward without you, and something there answers.
    E: The chambers are popping back up, faster and faster.
    F: It is winding itself too tight, and flakes are pinging off.

- name: Gold-eyed globe
  description: >-
    A white globe, an armful across, with one curved gold window and no way in. When it is tilted, something inside
    takes a moment to catch up.
  controls:
    - A window that lifts, to show another window
    - A stud at one pole
    - A switch that was meant to be worked from inside
    - A stub of aerial that bends
  circles:
    A: The window reflects the room with small labels on everything.
    B: With your brow against it, you can nearly read them.
    C: A pointer in the gold follows your eye.
    D: You blink twice at the right label, and it blinks back.
    E: The window has misted over from within.
    F: A crack is walking across the gold, with a thin hiss.

- name: Cable knot
  description: >-
    A ball of grey cable the size of a pumpkin, with no ends. One loop has been tagged by a technician, and the tag says
    only “Leave it.”
  controls:
    - A loop that pulls out a hand's length
    - A kink that snaps from side to side
    - A band of old tape with a lump beneath
    - A crossing where one strand goes through the other
  circles:
    A: It is all one strand, and something pulses along it.
    B: Slackening one loop sends the pulse by another route.
    C: Three loops, pulled together, turn the whole knot inside out.
    D: It falls into a plain, handsome braid, with one loop left for you.
    E: It is drawing tight, with your cuff in it.
    F: The sheath has split, and bright hairs are parting one by one.

- name: Visitor's lantern
  description: >-
    A cage of violet struts, knee high, round a space that is slightly out of focus. Anything poked into the space comes
    back mirror-imaged.
  controls:
    - A strut that turns on its own axis
    - A bead that slides up one side
    - A base plate with three shallow dents
    - A hoop on top that tips over
  circles:
    A: The struts are not parallel, and the error is deliberate.
    B: Turning one sharpens the blur a little.
    C: There is a small, intricate shape in there, looking the other way.
    D: The shape comes into focus, and turns to face you.
    E: The blur is bulging out between the struts.
    F: One strut has bowed, and the rest are taking the strain badly.

- name: Core sample
  description: >-
    A cylinder as long as an arm, banded like a drill core in forty different materials. One of the bands is fur.
  controls:
    - A copper band that rotates
    - A glassy band that can be pushed off centre
    - A parting in the fur
    - An end cap with a thumbnail groove
  circles:
    A: Every band has one notch, and no two notches line up.
    B: Bringing two notches together makes them stick.
    C: Half of the bands are aligned, and the rest begin to help.
    D: The notches make one straight groove, and a spark runs down it.
    E: The bands are spinning in opposite directions, and the fur is on end.
    F: It is sagging in the middle, and the soft layers are squeezing out.

- name: Executive award
  description: >-
    A clear wedge on a heavy base, presented to somebody for twenty years of something. Far too many fine wires run
    through it for an ornament.
  controls:
    - A name plate that rocks
    - A company crest that turns
    - A bubble that moves when pressed
    - A felt underside with one hard spot
  circles:
    A: The wires all lead to the engraved name.
    B: It will accept a breath on the plate in place of a fingerprint.
    C: The engraving clears, and offers a list of options.
    D: Your own name appears, with a very senior title.
    E: The plate now says that security has been called.
    F: The wedge is going milky, and the wires are curling up in it.

- name: Restless tiles
  description: >-
    An armful of thumb-sized grey tiles that cling together in a loose heap. Now and then one climbs over the others and
    settles on the far side.
  controls:
    - A tile with a chipped corner, which the rest obey
    - A pair that will not be parted
    - A gap that stays open however they shift
    - A single tile that is blue underneath
  circles:
    A: They line up along any scratch that you draw.
    B: Given one corner, they build the rest of a square.
    C: They raise a little desk, at the height of your hands.
    D: One tile walks to the middle, and turns over to be pressed.
    E: They are swarming, and have all turned edge outward.
    F: Tiles are dropping off the heap and lying on their backs.

- name: Patched original
  description: >-
    Something sleek and pearly, mended so often with tin, wire and boiled leather that little of it shows. Each repair
    is cruder than the one beneath.
  controls:
    - A spoon, soldered on as a lever
    - A cork in a hole of great precision
    - A bootlace that leads inside
    - A last original button, under a leather flap
  circles:
    A: The oldest repairs were made by someone who understood it.
    B: Each mender has scratched an arrow for the next.
    C: The spoon and the bootlace have to be worked together.
    D: Under all the tin, the pearly shell wakes and runs a self-test.
    E: The cork is easing out.
    F: Two centuries of repairs are letting go, newest first.

- name: Wrong-way bell
  description: >-
    A flared horn of greenish alloy, as big as a bucket, that is wider inside than out. Its rim is notched in groups of
    eleven.
  controls:
    - A notch that is deeper than its fellows
    - A clapper, a long way further in than is possible
    - A collar that slides toward the mouth
    - A raised spiral on the shoulder
  circles:
    A: The notches are numerals, and you have found the zero.
    B: A finger run round the rim leaves a line of light behind it.
    C: At arm's length inside, there is a ledge with things set out on it.
    D: You find the one that is meant to be turned, and it is already warm.
    E: A draught has started, and it is blowing inward.
    F: The rim is curling back on itself like a burnt leaf.

- name: Numbered stone
  description: A river cobble the size of a loaf, ordinary in every way but for a serial number and a small green lamp.
  controls:
    - A vein of quartz that slides
    - A patch of lichen that is printed on
    - A lamp that can be pressed
    - A last digit that rolls over
  circles:
    A: The speckles repeat every few inches, like wallpaper.
    B: The serial number changes when you turn it face down.
    C: It gives up the pretence on one side, and shows a neat panel.
    D: The lamp blinks twice, and a second one comes on beside it.
    E: The lamp has gone amber.
    F: It is flickering between granite, flint and a bare grey grid.

- name: Clear specimen
  description: >-
    A blunt, transparent shape as long as a forearm, packed with coloured organs that are plainly circuits. It was made
    by someone who had only had machines described to them.
  controls:
    - A blue organ that can be squeezed through the wall
    - A frill that combs flat
    - A bead that travels along a gut
    - A valve at the blunter end
  circles:
    A: The colours shift toward whichever side you hold.
    B: Two of the organs can be nudged until they touch.
    C: A clear fluid starts to circulate, and lights each part in turn.
    D: Everything inside lines up, and beats together.
    E: One dark organ is swelling, and crowding the others.
    F: The colours are running into each other, and turning brown.
