package karst.app.cli;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import karst.text.Texts;

/** Finds likely mistakes in an edge list. They may be meant, so the list is taken as it stands. */
final class EdgeListWarnings {
    private EdgeListWarnings() {}

    /** Returns a phrase for the first two names that differ only in case, width or a final full stop. */
    static Optional<String> lookAlikes(List<String> names) {
        Map<String, String> byPlainForm = new HashMap<>();
        for (String name : names) {
            String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
            String other =
                    byPlainForm.putIfAbsent(plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain, name);
            if (other != null) {
                return Optional.of(
                        Texts.quoted(other) + " and " + Texts.quoted(name) + " look alike, but are two vertices");
            }
        }
        return Optional.empty();
    }
}
