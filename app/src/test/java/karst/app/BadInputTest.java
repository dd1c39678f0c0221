package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    @TempDir
    Path folder;

    @BeforeEach
    void saveFiles() throws IOException {
        Files.writeString(folder.resolve("good.txt"), "...\n...\n");
        Files.writeString(folder.resolve("map.svg"), "...\n...\n");
        Files.writeString(folder.resolve("ragged.txt"), "...\n..\n...\n");
        Files.writeString(folder.resolve("cut.map"), "type octile\nheight 3\nwidth 2\nmap\n..\n");
        Files.writeString(folder.resolve("good.csv"), "Entrance,Pool,1\n");
        Files.writeString(folder.resolve("negative.csv"), "A,B,1\nB,C,-2\n");
        Files.writeString(folder.resolve("apart.csv"), "A,B\nC,D\n");
        Files.createDirectory(folder.resolve("folder.png"));
    }

    /** A word that begins with a colon is a file in the test's folder. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            path :ragged.txt --from 0,0 --to 0,1                   | ragged.txt:2: row 1 has 2 cells
            path :cut.map --from 0,0 --to 0,1                      | cut.map:5: the map is cut off
            path :missing.txt --from 0,0 --to 0,1                  | missing.txt: no such file
            path :folder.png --from 0,0 --to 0,1                   | folder.png: this is a folder
            path :good.txt --from 0,0 --to 2,0                     | --to 2,0 is outside
            path :good.txt --from 0,-1 --to 0,0                    | rows 0 to 1 and columns 0 to 2
            path :good.txt --from -1,0 --to 0,0                    | --from -1,0 is outside
            path :good.txt --from 0 --to 0,1                       | --from '0' is not ROW,COL
            path :good.txt --from 0,99999999999 --to 0,1           | --from '99999999999' is not within
            path :good.txt --from 0,0                              | give both --from
            path :good.txt --from 0,0 --to 0,1 --moves 6           | --moves '6' is not 4, 8, 8-uniform, or hex-
            path :good.txt --from 0,0 --to 0,1 --format xml        | --format 'xml' is not text, json or csv
            path :good.txt --from 0,0 --to 0,1 -o :route.gif       | does not end in .svg or .png
            path :good.txt --from 0,0 --to 0,1 -o :none/route.png  | route.png: no such file or folder
            path :good.txt --from 0,0 --to 0,1 -o :folder.png      | folder.png: it is not a plain file
            path :map.svg --from 0,0 --to 0,1 -o :map.svg          | would replace the input
            path :good.txt --scenario :good.txt --from 0,0         | goes without --from
            path :good.txt --scenario :good.txt --moves 4          | for eight moves
            path :good.txt --scenario :missing.scen                | missing.scen: no such file
            path :good.txt --form 0,0                              | unknown option '--form'; did you mean
            path :good.txt extra --from 0,0 --to 0,1               | extra word 'extra'; see karst path --help
            path                                                   | missing required parameter: 'MAP'
            path :good.txt --field --flee --to 0,0                 | goes without --flee
            info :good.txt --layer Walls                           | good.txt: --layer is for a Tiled map
            info :good.txt --ones-open                             | good.txt: --ones-open is for a map of 0 and 1
            convert :ragged.txt :none/a.png                        | cannot write
            graph :negative.csv --root A -o :none/a.dot            | cannot write
            graph :negative.csv --root A                           | negative.csv:2: weight '-2' is negative
            graph :good.csv --root Lair                            | it has 'Entrance', 'Pool'
            graph :good.csv --root entrance                        | did you mean 'Entrance'?
            graph :good.csv                                        | missing required option: '--root
            play --ui lines --size 1x1                             | no fair game in 1x1 rooms
            --ui json --size 1001x4                                | --size: the width must be from 1 to 1000
            --ui json --size 2x2 --difficulty hard                 | no hard game in 2x2 rooms
            --ui json --pits 47                                    | with 47 pits: it takes 51 rooms
            --ui json --bats -1                                    | --bats: the bats must be from 0
            --ui json --rules chess                                | is not standard, pack, descent, classic or textbook
            --ui json --rules textbook --pits 1                    | --pits: the textbook rules have no choice of pits
            --ui json --rules descent --map :good.txt              | --map: the descent rules cannot be played in a map
            --ui json --map :good.txt --size 3x3                   | does not go with --size
            --ui json --map :ragged.txt                            | ragged.txt:2
            --ui json --cave 6                                     | --cave '6' is neither a file, nor 0 to 5
            --ui json --cave torus --rooms 30                      | shape a random cave
            --ui json --rooms 10 --tunnels 9                       | at most 8 tunnels
            --ui json --cave :good.csv                             | need 6 rooms, and the cave has 2
            --ui json --cave :apart.csv                            | no way leads from room 1 (A) to room 3 (C)
            --ui json --id S1-4QG7TK6                              | mistyped
            --ui json --id S2-4QG7TK5                              | newer Karst
            --ui json --id S1-4QG7TK5 --pits 1                     | the other options differ
            --ui json --seed 1 --daily                             | --seed and --daily each choose the game
            --ui json --load :good.txt                             | good.txt is damaged, or is not a saved game
            --ui json --load :missing.json                         | missing.json: no such file
            --ui json --seed 1 --save :none/game.json              | cannot save
            --seed 1 -o :game.gif                                  | -o films a game that --load names
            --agent logic -o :game.svg                             | does not end in .gif or .png
            play --size big                                        | --size 'big' is not WIDTHxHEIGHT
            play --seed 1.5                                        | --seed '1.5' is not a whole number
            play --ui vr                                           | --ui 'vr' is not auto, window, terminal, lines
            play --ui window                                       | a window needs a display
            play --ui terminal                                     | needs a terminal
            dance                                                  | unknown command 'dance'; see karst --help
            paht                                                   | did you mean path?
            help dance                                             | dance
            """)
    void getsOneLineAndStatusTwo(String command, String cause) {
        karst(Arrays.stream(command.split(" "))
                        .map(word -> word.startsWith(":") ? folder.resolve(word.substring(1)) : word)
                        .toArray())
                .assertRefused(cause);
    }

    @Test
    void controlCharactersInAMessageAreSpelledOut() {
        karst("\u001b[2J\nx").assertRefused("'\\u001b[2J\\u000ax'");
    }

    @Test
    void failureLeavesAnOldPictureAsItWas() throws IOException {
        Path picture = Files.writeString(folder.resolve("old.svg"), "old");

        karst("path", folder.resolve("ragged.txt"), "--from", "0,0", "--to", "0,1", "-o", picture)
                .assertRefused("ragged.txt:2");

        assertThat(picture).hasContent("old");
    }
}
