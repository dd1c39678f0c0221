import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

public class Tally {
    private final Map<String, Integer> counts = new TreeMap<>();

    public Tally(String text) {
        for (String word : text.split(" ")) {
            counts.merge(word, 1, Integer::sum);
        }
    }

    public int count(String word) {
        return counts.getOrDefault(word, 0);
    }

    public String commonest() {
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
