package karst.formats.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Numbers the symbols that a text gives its cells by, so that a row is an array of small ids. A symbol is a character,
 * or a field of a table. An ASCII character is its own id.
 */
final class SymbolTable {
    static final int BLANK = ' ';

    /** How many ids there can be. */
    static final int CAPACITY = 1 << 16;

    private static final int ASCII = 128;
    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]+(?:[.,][0-9]*)?(?:[eE][-+]?[0-9]+)?");

    /** Tiled's CSV export keeps a tile's flips in the top four of 32 bits. */
    private static final long TILE_BITS = (1 << 28) - 1;

    private final List<String> symbols = new ArrayList<>();
    private final Map<String, Integer> ids = new HashMap<>();

    SymbolTable() {
        while (symbols.size() < ASCII) {
            idOf(Character.toString(symbols.size()));
        }
        ids.put("\u00A0", BLANK);
    }

    static boolean isNumber(String field) {
        return NUMBER.matcher(field).matches();
    }

    int size() {
        return symbols.size();
    }

    String symbol(int id) {
        return symbols.get(id);
    }

    int idOfCharacter(int codePoint) {
        return codePoint < ASCII ? codePoint : idOf(Character.toString(codePoint));
    }

    /** A whole number has one id however it is spelled, as {@code 1}, {@code 1,00} or {@code 1.0e+00}. */
    int idOfField(String field) {
        Integer known = ids.get(field);
        if (known != null) {
            return known;
        }
        int id = idOf(isNumber(field) ? plainly(field) : field);
        if (ids.size() < CAPACITY) {
            ids.put(field, id);
        }
        return id;
    }

    private static String plainly(String number) {
        double value = Double.parseDouble(number.replace(',', '.'));
        if (value != Math.rint(value) || Math.abs(value) >= 1L << Integer.SIZE) {
            return number;
        }
        return Long.toString(Math.abs(value) > TILE_BITS ? (long) value & TILE_BITS : (long) value);
    }

    private int idOf(String symbol) {
        return ids.computeIfAbsent(symbol, added -> {
            symbols.add(added);
            return symbols.size() - 1;
        });
    }
}
