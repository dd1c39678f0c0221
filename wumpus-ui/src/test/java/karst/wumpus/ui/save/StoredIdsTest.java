package karst.wumpus.ui.save;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import karst.wumpus.engine.Level;
import karst.wumpus.ui.lesson.Lesson;
import karst.wumpus.ui.progress.Daily;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Statistics, saves and links name a daily pack or a lesson only by its ID. Add rows, and never change one. */
class StoredIdsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-12-31 | 1     | P1-D0-KAABFA | 10 | 2 8 22 31 35 44 47
            2026-12-31 | 1     | P1-KAABFB    | 17 | 1 3 7 9 19 24 28 35 42
            2026-12-31 | 1     | P1-D2-KAABFB | 21 | 0 8 11 24 27 38 43 45 48 53 56 60
            2027-01-01 | 2     | P1-D0-KAK0N2 | 40 | 2 6 10 15 26 29 37
            2027-01-01 | 2     | P1-KAK0N3    | 5  | 6 7 9 23 24 25 27 30 42
            2027-01-01 | 2     | P1-D2-KAK0N3 | 56 | 2 7 21 23 29 32 38 39 43 45 48 59
            2028-02-29 | 426   | P1-D0-KAWX5Y | 0  | 9 16 18 29 39 43 46
            2028-02-29 | 426   | P1-KAWX50    | 18 | 2 7 11 17 19 20 32 34 42
            2028-02-29 | 426   | P1-D2-KAWX50 | 21 | 2 9 17 19 26 33 34 38 41 42 54 57
            2199-12-31 | 63188 | P1-D0-MZ3SZ2 | 45 | 12 19 20 27 30 35 44
            2199-12-31 | 63188 | P1-MZ3SZ3    | 36 | 2 7 16 19 21 23 26 32 38
            2199-12-31 | 63188 | P1-D2-MZ3SZ3 | 22 | 5 10 12 26 29 39 48 51 53 54 59 61
            """)
    void dayHasTheNumberIdAndPackThatItAlwaysHad(LocalDate date, long number, String id, int start, String pack) {
        Daily daily = Daily.of(id).orElseThrow();
        Level level = daily.deal().opening().level();

        assertThat(Daily.on(date)).contains(daily);
        assertThat(daily.number()).isEqualTo(number);
        assertThat(daily.deal().id()).isEqualTo(id);
        assertThat(level.start()).isEqualTo(start);
        assertThat(level.pack().stream().mapToObj(String::valueOf).collect(joining(" ")))
                .isEqualTo(pack);
    }

    @ParameterizedTest
    @CsvSource({"1, CLEAN_ROOMS", "2, TWO_SMELLS", "3, ONE_NUMBER", "4, SHARED_ROOMS", "5, DIFFERENCE"})
    void lessonKeepsItsNumberAndId(int number, Lesson lesson) {
        assertThat(Lesson.numbered(number)).contains(lesson);
        assertThat(lesson.match().id()).isEqualTo("lesson-" + number);
    }
}
