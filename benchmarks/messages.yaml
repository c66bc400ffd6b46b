# Model-written messages for the benchmarks. No sentence stands twice, or a turn could reuse it.
warm_up:
  - Something is making round holes in my rose leaves. What could it be?
  - What is this plant with blue bell-shaped flowers and hairy leaves?
  - When should I divide my irises?
  - How do I get rid of slugs on my hostas?
short:
  - My tomato has brown spots with rings on its lower leaves.
  - Why are the leaves on my gardenia turning yellow?
  - There's a white, powdery film all over my zucchini. Is it serious?
  - How do I get rid of aphids on my kale without chemicals?
  - When is the best time to prune a lilac?
  - Small green caterpillars are eating my broccoli. What can I do?
  - Our boxwood hedge went straw-colored over the winter. Will it recover?
  - What is this black and orange bug that gathers on the sunny wall of my house?
  - The lawn has round dead patches, and the grass pulls up easily.
  - My peach leaves are puckered and red. I sprayed nothing this year.
  - Can you suggest a native shrub for dry shade in Minnesota?
  - my cucmbers wilt every afternoon even tho the soil is wet
long:
  - >-
    Three years ago we planted a Japanese maple on the south-west side of the house, about ten feet
    from the driveway. It did well until this July, when the edges of the leaves turned brown and
    crisp, mostly near the top. I water it twice a week for ten minutes. I don't see any insects or
    webbing. Is it diseased, and should I cut the bad branches off?
  - >-
    Hello, I grow peppers and eggplants in two raised beds that were filled with a bagged mix in
    April. The plants are knee-high and have plenty of flowers, but nearly every fruit gets a
    sunken, leathery patch at the bottom before it ripens. We had a very wet June and then three dry
    weeks. My neighbor says to add eggshells. Does that work, or is there something better? Thank
    you for your time.
  - >-
    We have a row of twelve arborvitae along the back fence, about fifteen feet tall. Last week I
    noticed that two of them are thin and brown from the top down, and that there are dozens of
    little things like pine cones hanging from the twigs. Some of them seem to move. What are they,
    and is it too late to save the trees? We have a dog, so I would rather not spray anything harsh.
  - >-
    I inherited an old apple tree when we moved to Michigan. It bloomed beautifully in May, but now
    the tips of many shoots are black and bent over, and the dead leaves stay attached as though
    they had been burnt. There is also a dark, sunken area on one of the bigger limbs that oozes a
    little after rain. The previous owner never pruned it as far as I can tell. A pear tree twenty
    feet away looks fine so far. I'd like to know what is wrong, whether it will spread to the pear,
    and what I should be doing this summer and over the winter to keep it from coming back.
  - >-
    My fiddle-leaf fig has lived by an east window for two years. Since I repotted it in February
    it has dropped six leaves, and the ones that are left have dark blotches near the stem. The new
    pot is much bigger and stays damp for a long time. There are also tiny black flies around the
    soil. Should I put it back in the old pot?
  - >-
    A low weed with round, scalloped leaves and small purple flowers has taken over the shady half
    of our back lawn, and it is now creeping into the flower beds. It smells a bit like mint when I
    mow it. I have tried pulling it, but the stems root wherever they touch the ground. Can you tell
    me what it is and how to control it without harming the bees?
  - >-
    The azaleas in front of our porch have looked washed out since about the middle of June. Up
    close the leaves are covered in tiny pale specks, and underneath there are shiny black dots like
    tar. They get sun from noon onward, since the oak that shaded them came down in a storm. I fed
    them in spring with an acid fertilizer and put down fresh pine bark. The rhododendron around the
    corner is not affected.
  - >-
    I am new to vegetable gardening and have just been given a community plot, which was covered in
    grass until last month. The soil is heavy clay that cracks when it dries, and puddles stand for
    a day after a storm. I have a few bags of compost and access to plenty of leaves. How should I
    improve the soil before spring? Is it worth getting a soil test first?
# One conversation. Each of `later` is said once after its first message, and once after them all.
conversation:
  - The dogwood in our front yard has spots on its leaves and looks poorly.
  - It was planted about six years ago.
  - The trouble began on the lower branches.
  - Not sure
  - What should I do about it?
  - We had a cool, rainy spring.
  - Will it kill the tree?
  - A sprinkler reaches it most mornings.
  - Is there an organic option?
  - A few twigs have died at the tips.
  - When would be the time to cut those out?
  - There is bark mulch around the trunk.
  - Should I rake up what falls?
  - It flowered less than usual this year.
  - Can it spread to other trees?
  - I have not seen any insects on it.
  - How can I be sure of the cause?
  - The spots are tan with purple borders.
  - What else could it be?
  - It stands in the shade of a taller tree.
  - Would fertilizer help it along?
  - Some dead leaves stayed on all winter.
  - How do I keep this from coming back?
  - New shoots are sprouting from the trunk.
  - Do I need to clean my pruners?
  - The soil there drains fairly well.
  - Is a resistant kind available?
  - We trimmed a few limbs last autumn.
  - How long until it looks better?
later:
  - Some of the leaves are curling as well.
  - Is it too late to treat it this season?
  - The bark near the ground is cracked and peeling.
  - Could I put the fallen leaves in my compost?
  - Now the edges are turning brown too.
  - Does neem oil do any good?
