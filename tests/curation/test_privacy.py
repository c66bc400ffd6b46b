"""All of these people, numbers and addresses are invented."""

import re

import pytest

from eval.datasets.curation.privacy.scrubber import Scrubber

# What stands in braces must go, and every other word must stay, unless it is in angle brackets.
PERSONAL = """
Hi {Priyanka}, that is early blight.
hello {marisol}, water it less.
<Dear> <Mr.> {Okonkwo}, Your oak is fine.
<Dear> <Ms.> {Green}: The maple has tar spot.
Hi {Rose}, your rose has black spot.
Good morning {Virginia}! That vine is Virginia creeper.
{Xiomara}, those are aphids.
{Bill} - those are aphids.
Thank you for your question, {Thaddeus}. Prune it in winter.
The leaves curl. Thanks, {Oluwaseun Adeyemi}
The leaves curl. thanks, {dmitri}
The leaves curl. Thank you{Annika}
The leaves curl.{Wojciech}
The leaves curl. -{Nguyen Van Anh}
The leaves curl. Sincerely, {José María de la Cruz}
The leaves curl. Best, {Holly Bush}
The leaves curl. Thanks! {Iris}
The leaves curl. Thanks, {Siobhan O'Callaghan-Reyes}
The leaves curl. <Regards,> {Ana Hatch}<, Consumer Horticulture Educator, Fairview County Extension>
The leaves curl. Cheers, {Ted and Yolanda}
The leaves curl. Thanks, {mark fielding}
The leaves curl. Thanks, {Lupe} <in Tucson>
The leaves curl. Thanks, {王小明}
The leaves curl. Спасибо, {Ирина Петрова}
Water it deeply.{rkb}
Water it deeply. {J. T. Marsh}
See https://ipm.example.edu/aphids.html{Gwendolyn}
My neighbor {Tom Alvarez} sprayed the fence line.
my neighbor {tom alvarez} sprayed the fence line.
my friend {keisha} thinks it is rust.
My husband {Will} mowed it, and it will not grow back.
My wife, {Daisy}, planted a Shasta daisy.
Our landscaper {Bartholomew Quigg} put in a Japanese maple.
My sister {Mei Ling} gave me this fern.
{Tuan Pham} told me to ask you.
{Zbigniew Krzyzanowski} said it was a borer.
It came from {Margaret Whitfield} last spring.
The tree hangs over {Gerald Pruitt}'s garage.
The roots reach {Harriet}'s patio and {Harriet} is upset.
I bought it from {Rajesh Venkataraman} at the market.
I showed it to {Fatima Al-Sayed} yesterday.
I showed it to Mrs. {Lindqvist} and to Dr. {Brown}.
My name is {anneliese brandt} and I grow figs.
This is {Carlos Mendoza} from Ohio and my fig wilts.
I'm {Deepak} and my fig wilts.
Mi nombre es {Ximena Quispe} y tengo tomates.
Please contact {Ngozi Eze} at {555-201-7788} about the elm.
Ask for {Lorraine} at the front desk.
{Yusuf Demirci}, our plant pathologist, has seen it.
MY NAME IS {DORIS KLEPPER} AND MY FIG WILTS
My neighbor {Tom Alvarez} has an elm. {Alvarez} never waters, and {tom} won't prune.
Call {(614) 555-0142} or {614.555.0143} or {6145550144} or {+1 614 555 0145} soon.
Call me on {555-0142 ext. 12} or {+44 20 7946 0958} or {020 7946 0958} soon.
My cell is {555 0100} and the office is {1-800-555-GROW} today.
It is {six one four five five five zero one four two} after noon.
Try {j.doe+figs@example.com} or {jdoe AT example DOT org} or {jdoe [at] example [dot] net} soon.
Write to {jdoe(at)example.com} soon.
Use {jdoe @ example.com} or {jane dot doe at gmail dot com} soon.
My email is {figlover at example.com} if that helps.
Use {mailto:figs@example.com} or {https://example.com/form?to=figs%40example.com} to answer.
Photos are at {https://www.facebook.com/fig.grower.77} and {https://example.edu/people/qzed} now.
I live at {4821 Larkspur Lane, Apt. 3B}, Dayton, OH {45402} on clay.
i live at {77 north birchwood ave} in Dayton.
We are at {12 Rose Court} and {9050 County Road 12} in Virginia.
Mail it to {P.O. Box 4417} or {PO Box 88}, Salem, Oregon {97301} please.
The oak at {310 W 5th St} leans.
The oak on {Pemberton Road} leans.
The farm is at {1450 Camino del Sol} and {39.96118, -82.99879} on the map.
The leaves curl. Thanks, {Rose Sharon Miller}
{Oksana} from down the road has it too, and so does {DeShawn Washington} now.
{Jin-woo Park} here, with a sick fig.
My son {Ash} fell from the ash tree.
The {Nakamura} family and the {Hendersons} planted it.
Our house at {1600 Lakeview} is by the corner of {Oak St and 5th Ave} now.
Try {odo at example.com} first.
The leaves curl. {M. Myers Ashgrove} <CO>
Ask at the shop. {Marguerite Voss}
It wilts. Thank you! {car}
I am {Mary Ellen (ME) Voss} and it wilts.
Any ideas? {vorlak}
See {https://example.edu/karenbaker/talks} for slides.
Keep growing,  {Tovrin K-L}  <Master Gardener>
Water it deeply. {Chase Wold} <Agricultural Extension Agent, Fairview County>
Water it deeply. Good luck. {k}.
It wilts. Thanks {Car}
Can I plant in Dayton ({45402}) now?
See https://example.edu/topics/aphids{Annika}
I'm {Rose Martinez} and my rose is sick.
Both {Jane} and {Betty} have the same weed.
Ask Dr. {Voss}, who knows Japanese maples.
The photo is {doris_klepper_fig.jpg} from June.
Thanks {Corlena}! I have read it.
It wilts. Thanks. {Tovee and Bob Marsh}
Bring in a leaf.{410 Larkspur Road} is the office.
Thanks again for the help {gary & denise p.}
We grow Comice and Bosc, and have read {Martin Salt}'s articles on them.
I'm in {94611}, when do I prune Granny Smith?
She is in the {45419} area, and we paid 13000 for 12000 square feet.
Write to Dayton, OH {45402937-555-0142} today.
We bought it from {Edna Pruitt}, who planted Nelly Moser clematis.
It wilts in the heat. Thx {k.m.}
Help with Leyland cypress!! {Sandy} <in Annapolis>
Mushrooms grow in the lawn. {gardengal1962}
Address: {Rt 2 Box 45} in Salem.
We are at {9 Quail Hollow, Unit 3}. Our fir is dying.
The office is at {410 South Market} in Dayton.
Hola {José}, it is early blight.
{Mark T.}, thank you for the reply.
It is rust. Spray it in May. {OdileR}.
I agree with {Georgette} on the weather.
Thank you {Georgette} for the help with this.
Bees help a lot. Thanks, {Corlene} Tomato flowers drop in heat.
Do call me about the elm. {Henrietta} {555-201-7788}
It wilts, thanks so much! {Candy}
Can it be reversed? Thanks. {Mark vandersl}
Is there seed? thanks{wanda r}
It wilts. Thanks in advance{margaret}
It wilts in the heat. Thank you, {RV}.
How do I reach {Gary stovrin} about it?
Try {Odile Voss} at the county office.
Ask Dr. {Voss}, who has tomato plants.
Email {bsmith(a)example.com} soon.
Sorry for the delay {Nguyen}, it is a gall.
""".strip().splitlines()

HARMLESS = """
Black-eyed Susan, Rose of Sharon and Joe Pye weed grow beside Sweet William.
Is it a Black-eyed Susan? Thanks. Or maybe Rose of Sharon
Hello, Rose of Sharon is taking over.
Rose of Sharon, when do I prune it?
I grow 'Mr. Stripey', 'Kellogg's Breakfast' and Paul Robeson.
Mr. Stripey and Kellogg's Breakfast both split.
My Meyer lemon and my Anna apple have scale.
Meyer lemon, Bing cherry and Bartlett pear all bloomed.
Pierce's disease and Stewart's wilt are bacterial.
St. Augustine grass fails in Ohio but not in Virginia or Georgia.
I live in Charlotte, North Carolina, and my sister lives in Eugene.
I am in Howard County near Ellicott City. Prince George's County is next door.
We moved from Santa Barbara to Ann Arbor.
I planted Juliet, Celebrity and Aunt Lou's Underground Railroad.
The variety is Mary Robinson, an heirloom.
My Marjorie Fair rose and the Carol Mackie daphne are wilting.
It is Clematis 'Ada Moon' or Hosta "Paul's Glory".
Try Miss Kim lilac, Nellie Stevens holly or Karl Foerster grass.
My friend's Japanese maple has Verticillium wilt.
My neighbor said the Douglas fir has Swiss needle cast.
Will Botrytis overwinter? May I mulch in April or June?
Mark the spot, and bill me later. Rose canes die back.
Hi, Tomatoes in my bed wilt.
What is this? Sanchezia
It is Veronica persica, or Erica carnea.
Creeping Charlie, Queen Anne's lace and Jack-in-the-pulpit came up.
Use Dr. Earth or Captain Jack's, from Lowe's.
Use 10-10-10 at 500-1000 pounds per acre; it needs 800-1200 chill hours.
I planted it on 2021-04-15, 3 feet from the road, 20 feet down the street.
The 3 Bradford pear street trees and 2 St. Augustine lawns are dry.
Its EPA Reg. No. is 239-2657, and the ISBN is 978-1-60469-123-4.
Look at ipm.example.edu or https://ipm.example.edu/PMG/pn7404123456.html for more.
Ask Cornell University or Virginia Cooperative Extension.
The label says to mix it at 2 Tbsp per gallon. Good luck!
It is a succulent. Echeveria Lola
My Lady Emma Hamilton is dying.
Since June 2019 I have had 2 A frames.
Merry Christmas! I sent .jpg files.
See https://example.edu/topics/deer/growth
What can follow them? Beans? rasberries
This rose is a cross of Helen Traubel and Karl Herbst.
It came from Margaret McGredy x Peace.
It is rust. Ask your County Extension Agent which spray to use.
It froze at the end of April and I lost them.
See https://example.edu/docs/aphids.txt
I grow Mr. Stripey, Mrs. Benson and Black Krim.
I have a Jane magnolia.
It grows in Zone 7. Thanks in advance.
Thanks for the help with my Shasta Daisy
The label is at https://example.com/~/media/label.pdf
Publication 21606 covers PI 128650, at $10250 or 43560 square feet.
Ah, that is a gall.
Can Rainer scions go on a plum?
I dug the calla lilly and I stored it.
It grows by the Santa Ana lobelia.
They're Bloody Butcher and they split.
It is "Edith's delight" from a friend.
The brand is Hart-Voss, and it came from Coral Cove.
Ask the Master Gardeners Marion County office.
Old lore says that basil helps.
Why is Betty Prior not blooming?
Should I prune Constance Spry now?
Ingrid Bergman has black spot but Double Delight does not.
I bought Hubert Graham and Helen Borchers at the nursery.
I have Arthur Bell in a pot.
Is Jane Platt hardy here?
For shade try Patricia Ballard or Margery Fish.
Leaves on my two Natchez and one Catawba are spotted.
Becky is a tall Shasta daisy, and David is a phlox.
My roses (Eden, Heritage, Mary Rose) have rust.
My Dr. Ruppel is wilting.
Mrs. Robert Brydon blooms late.
Dr. Van Fleet is a climbing rose.
Geranium Ann Folkard flops.
The rose Charles Darwin is yellow.
Good apples here include Liberty, William's Pride and Chehalis.
The pear is a Warren or a Harrow Sweet.
I planted a Patrick Henry and an Ida Red.
My hydrangea, Anna Belle, has flopped.
Elsie Lee is an evergreen azalea.
I think it is Lady Jane or Miss Jessopp.
Plant Sharon Blue with Georgia Gem for pollination.
My neighbor's Robert Chapman heather is brown.
It looks like Brown Betty or Sweet Betsy to me.
This is Joanna Reed catmint.
It may be Bishop's weed, Miner's lettuce or Nuttall's larkspur.
It is Henry's lily or David's maple.
Wilson's warbler and Bewick's wren eat them.
I think this is Creeping Jennie.
Should I feed it with Rose F.
Thank you, I have planted it.
The U.C. Davis entomologist saw it.
We moved here from Helena last year.
""".strip().splitlines()


@pytest.fixture
def scrub(lexicon):
    def scrub(*messages, people=()):
        scrubber = Scrubber(lexicon)
        known = scrubber.learn(messages, people)
        return " | ".join(scrubber.scrub(message, known) for message in messages)

    return scrub


def words(text):
    return re.findall(r"\w+", text)


@pytest.mark.parametrize("case", PERSONAL)
def test_a_personal_detail_goes_and_the_rest_stays(scrub, case):
    cleaned = re.sub(r"\[\w+\]", " ", scrub(re.sub(r"[{}<>]", "", case)))
    assert words(cleaned) == words(re.sub(r"\{.*?\}|<.*?>", " ", case))


@pytest.mark.parametrize("text", HARMLESS)
def test_plants_places_and_amounts_stay(scrub, text):
    assert scrub(text) == text


def test_a_name_from_one_message_goes_from_the_others_but_not_from_a_plant(scrub):
    cleaned = scrub("My Black-eyed Susan wilts. Thanks, Susan", "What Susan describes is drought.")
    assert cleaned == "My Black-eyed Susan wilts. Thanks | What [name] describes is drought."


def test_a_name_column_gives_away_a_name_that_has_no_cue(scrub):
    text = "The hedge by the Quillfeather house is brown, see https://example.com/quillfeather/1"
    assert scrub(text, people=["Odo Quillfeather"]) == (
        "The hedge by the [name] house is brown, see [link]"
    )


def test_a_full_name_from_one_thread_goes_from_another(lexicon):
    scrubber = Scrubber(lexicon)
    scrubber.learn(["It wilts. Regards, Zorvath Quillfeather"])
    assert scrubber.scrub("I read zorvath quillfeather on figs.", set()) == "I read [name] on figs."


def test_an_id_of_five_digits_is_no_postcode(lexicon):
    assert not Scrubber(lexicon).finds_any("ticket 45402", set())
    assert Scrubber(lexicon).finds_any("614 555 0142", set())


def test_a_quoted_e_mail_goes_with_its_header(scrub):
    text = (
        "It is worse.\n\nOn Mon, Jun 3, 2024 at 9:14 AM Odo Vrba <ov@example.com> wrote:\n> Water."
    )
    assert scrub(text) == "It is worse."


def test_initials_that_were_run_into_a_link_go(scrub):
    assert (
        scrub("Try a fence: https://example.edu/deerrk") == "Try a fence: https://example.edu/deer"
    )


def test_initials_with_a_vowel_go_from_the_end_of_a_link(scrub):
    assert scrub("Hose them: https://example.edu/aphids-rosetteseo").endswith("/aphids-rosettes")


@pytest.mark.parametrize("link", ["https://example.edu/a/b/", "https://example.edu/a/b%20..."])
def test_initials_go_from_after_a_slash_or_a_cut(scrub, link):
    assert "rkb" not in scrub(f"Hose them off: {link}rkb")


def test_a_run_of_links_without_spaces_is_parted(scrub):
    assert scrub("http://example.com/a" * 1500).split() == ["http://example.com/a"] * 1500
