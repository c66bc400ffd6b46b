# Names that look like a person's and are not, beyond the handbook's own. A name of one word is still
# removed where it is plainly a person: after "Dear", or as a signature.
plants: >-
  Mr. Stripey, Mister Stripey, Mr. Ugly, Mr. Snow, Kellogg's Breakfast, Paul Robeson, Abe Lincoln,
  Abraham Lincoln, Amish Paste, Anna Russian, Aunt Ruby, Aunt Gertie, Aunt Ginny, Aunt Molly, Bonny Best,
  Bonnie Best, Box Car Willie, Brad's Atomic, Charlie Chaplin, Cherokee Purple, Dr. Wyche, Dr. Carolyn,
  Eva Purple Ball, German Johnson, Julia Child, John Baer, Kelly's Red, Marianna's Peace, Martha
  Washington, Mary Washington, Matt's Wild Cherry, Radiator Charlie, Rosella Purple, San Marzano, Sweet
  Million, Sweet Chelsea, Tiny Tim, Tumbling Tom, Tom Thumb, Cherry Tom, Big Bertha, Big Jim, Big Mama, Jimmy
  Nardello, Joe Parker, Rosa Bianca, Pruden's Purple, Mortgage Lifter, Arkansas Traveler, Black Krim,
  Granny Cantrell, Granny Smith, Cox's Orange, Dorsett, Gala, Fuji, Jonathan, McIntosh, Macintosh,
  Cortland, Bartlett, Bosc, Bradford, Seckel, Kieffer, Bing, Stella, Lambert, Rainier, Elberta, O'Henry,
  Stanley, Santa Rosa, Eva's Pride, Blenheim, Hass, Haas, Reed, Meyer, Myer, Meyers, Bearss,
  Valencia, Clementine, Owari, Cara Cara, Thompson Seedless, Chandler, Patriot, Duke, Elliott, Marion,
  Logan, Caroline, Juliet, Juliette, Roma, Romas, Celebrity, Brandywine, Rutgers, Marglobe, Amelia,
  Bella Rosa, Carmello, Carmelo, Jolene, Tasti-Lee, Valentine, Jasper, Sakura, Maya, Stupice, Siletz,
  Santiam, Legend, Olivade, Viva Italia, Carmen, Diva, Nadia, Kennebec, Desiree, Nicola, Charlotte,
  Victoria, Mr. Lincoln, Mister Lincoln, Dr. Huey, Cecile Brunner, Graham Thomas, Gertrude Jekyll, David
  Austin, Don Juan, Joseph's Coat, Lady Banks, Queen Elizabeth, Sally Holmes, William Baffin, John Cabot,
  John Davis, Henry Kelsey, Zephirine Drouhin, Betty Boop, Dolly Parton, Marilyn Monroe, Barbra Streisand,
  Dick Clark, Abraham Darby, Miss Kim, Miss Molly, Miss Ruby, Miss Huff, Karl Foerster, Sarah Bernhardt,
  Karl Rosenfield, Shirley Temple, Nelly Moser, Ernest Markham, Betty Corning, Annabelle, Nikko Blue,
  Stella de Oro, Stella d'Oro, Nellie Stevens, Nellie R. Stevens, Frances Williams, Francee, Patty's Plum,
  Walker's Low, Leonard Messel, Dr. Merrill, Susan Magnolia, Little Gem, Edith Bogue,
  D.D. Blanchard, Bracken's Brown, Majestic Beauty, Barbara Karst, George Tabor, Olga Mezitt, Anthony
  Waterer, Little Henry, Henry's Garnet, Little John, Jacob Cline, Rozanne, Johnson's Blue, King
  Alfred, Mr. Bowling Ball, Emerald Gaiety, Harry Lauder, Ray Hartman, Julia Phelps, Howard McMinn, Dr.
  Hurd, Roger's Red, Thomas Edison, Bishop of Llandaff, Jack Frost, Jack Be Little, Black-eyed Susan,
  Brown-eyed Susan, Rose of Sharon, Joe Pye, Sweet William, Sweet Annie, Sweet Cicely, Creeping Charlie,
  Creeping Charley, Creeping Jenny, Creeping Myrtle, Queen Anne, Queen Ann, St. John's wort, St. John,
  St. Augustine, Saint Augustine, Jacob's ladder, Solomon's seal, Johnny jump up, Jack in the pulpit, Busy
  Lizzie, Herb Robert, Good King Henry, Stinking Bob, Ragged Robin, Bouncing Bet, Blue-eyed Mary, Adam's
  needle, Aaron's beard, Job's tears, Moses in the cradle, Dusty Miller, Johnson grass, Timothy, Douglas,
  Fraser, Frasier, Leyland, Jeffrey pine, Joshua tree, Torrey, Lady Di, Veronica, Erica, Daphne, Melissa,
  Angelica, Nigella, Rosa, Viola, Cassia, Felicia, Iris, Lily, Daisy, Rosemary, Heather, Holly, Ivy,
  Violet, Jasmine, Hazel, Myrtle, Olive, Laurel, Aloe Vera, Calla lilly, Day lilly, Peace lilly, Eugenia, Nandina, Lantana, Alyssa, Calla,
  Marguerite, Bella, Carolina, Virginia, Georgia
troubles: >-
  Pierce's disease, Stewart's wilt, Goss's wilt, Dutch elm, Lyme, Marek, Newcastle, Johne, Cooley,
  Zimmerman, Fuller rose, Cooper's hawk, Anna's hummingbird, Steller's jay, Say's phoebe, Lorquin, Harris,
  Jerusalem cricket, Norway rat, Johnny's Selected, Daddy long legs, Lady beetle, Lady bug, Blue jay, Scrub jay
products: >-
  Dr. Earth, Dr. Bronner, Dr. Pepper, Mr. Clean, Mrs. Wages, Mrs. Dash, Mrs. Meyer, Captain Jack, Jack's
  Classic, Murphy's oil, Dawn, Joy, Neem, Scotts, Scott's Turf, Bayer, Ortho, Bonide, Monterey, Kellogg,
  Jobe's, Espoma, Osmocote, Miracle Gro, Sevin, Epsom, Mason, Ball, Kerr, Weck, Presto, Lowe's, Lowes,
  Trader Joe, Fred Meyer, Sam's Club, John Deere, Stark Bro, Dave Wilson, Dave's Garden, Luther Burbank,
  Burpee, Bonnie Plants, Baker Creek, Mel's Mix, Bordeaux, Celsius, Fahrenheit, Master Gardener, Bt,
  Ask an Expert, Ask Extension, Mother Nature, Mother Earth, Al Fresco, Tim-Bor, Farmers Market, Bloody Mary, Virginia Tech, Texas A, Bonnie, Victor, Sea Grant
places: >-
  Alameda, Alberta, Alexandria, Allen Park, America, Ann Arbor, Antioch, Asia, Augusta, Aurora, Austin,
  Berkeley, Beverly Hills, Boulder, Canada, Carlsbad, Carmel, Charlotte, Chester, Chico, China, Chula Vista,
  Clemson, Cleveland, Clovis, Columbia, Columbus, Contra Costa, Cornell, Costa Mesa, Dakota, Dallas, Davis, U.C. Davis, Denver,
  Elk Grove, Eugene, Florence, France, Frederick, Fremont, Fresno, Glen Burnie, Grants Pass, Gresham,
  Houston, India, Irvine, Israel, Italy, Jackson, Jordan, Kenya, Lincoln, Lodi, Madison, Marin, Medford,
  Mexico, Modesto, Moreno Valley, Los Angeles, El Dorado, Morgan Hill, Napa, Orlando, Palo Alto, Paris, Paso Robles, Phoenix, Portland, Prince George, Anne Arundel, Purdue,
  Raleigh, Redmond, Reno, Riverside, Salem, Savannah, Sherman Oaks, Sierra, Silver Spring, Sonoma, Sydney,
  Troy, Tyler, Van Nuys, Ventura, Willamette
