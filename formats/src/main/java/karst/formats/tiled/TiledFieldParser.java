package karst.formats.tiled;

import static karst.formats.file.InvalidFileException.quote;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.tiled.TiledCursor.Kind;
import karst.formats.tiled.TiledObject.Shape;

/** Parses what maps, tilesets and templates all have: numbers, properties and objects. */
final class TiledFieldParser {
    /** A longer length is cut to this, which is far outside any map and keeps arithmetic finite. */
    private static final double FARTHEST = 1e15;

    private static final Pattern COORDINATE = Pattern.compile("[^,\\s]+");

    /** A number is held in the model, and in copies while it is parsed and laid on the grid. */
    private static final int BYTES_PER_COORDINATE = 4 * Double.BYTES;

    private final InputFile source;
    private final TiledCursor cursor;
    private final ReadBudget budget;

    TiledFieldParser(InputFile source, TiledCursor cursor, ReadBudget budget) {
        this.source = source;
        this.cursor = cursor;
        this.budget = budget;
    }

    /** Reads a text that the model holds on to. */
    String keptText() throws IOException {
        String text = cursor.text();
        budget.keep(2L * text.length());
        return text;
    }

    /** Reads a boolean, which XML may also give by an empty element. */
    boolean flag() throws IOException {
        return !cursor.text().equals("false") && !cursor.text().equals("0");
    }

    int wholeNumber(String name) throws IOException {
        return wholeNumber(name, cursor.text());
    }

    int wholeNumber(String name, String text) throws InvalidFileException {
        try {
            return Integer.parseInt(text.strip());
        } catch (NumberFormatException bad) {
            throw error(name + " " + quote(text) + " is not a whole number that fits in 32 bits");
        }
    }

    double number(String name) throws IOException {
        return number(name, cursor.text());
    }

    private double number(String name, String text) throws InvalidFileException {
        double number;
        try {
            number = text.isEmpty() ? 0 : Double.parseDouble(text);
        } catch (NumberFormatException bad) {
            number = Double.NaN;
        }
        if (Double.isNaN(number)) {
            throw error(name + " " + quote(text) + " is not a number");
        }
        return Math.max(-FARTHEST, Math.min(FARTHEST, number));
    }

    int gid() throws IOException {
        return Gid.parse(cursor.text(), source, cursor.line());
    }

    /** Reads a list of properties; or a record of names and values, as for a class, and in JSON before Tiled 1.2. */
    void readProperties(TiledTraits traits) throws IOException {
        if (cursor.kind() == Kind.LIST) {
            cursor.forEachItem(() -> readProperty(traits));
            return;
        }
        cursor.forEachField(name -> {
            if (cursor.kind() == Kind.RECORD && name.equals("property")) {
                readProperty(traits);
            } else if (cursor.kind() == Kind.RECORD) {
                readProperties(traits);
            } else if (!name.equals(TiledCursor.TEXT)) {
                traits.addProperty(name, cursor.text());
            }
        });
    }

    /** The members of a property that is a class count as properties themselves. */
    private void readProperty(TiledTraits traits) throws IOException {
        var property = new Object() {
            String name = "";
            String value = "";
            boolean isPlain = true;
        };
        cursor.forEachField(field -> {
            switch (field) {
                case "name" -> property.name = cursor.text();
                case "type" -> property.isPlain &= !cursor.text().matches("class|file|color|object|list");
                case TiledCursor.TEXT -> property.value = property.value.isBlank() ? cursor.text() : property.value;
                case "value", "properties" -> {
                    property.value = cursor.text();
                    if (cursor.kind() == Kind.RECORD) {
                        readProperties(traits);
                    }
                }
                default -> {}
            }
        });
        traits.addProperty(property.isPlain ? property.name : "", property.value);
    }

    TiledObject readObject() throws IOException {
        budget.keep(ReadBudget.RECORD_BYTES);
        TiledObject object = new TiledObject(cursor.line());
        cursor.forEachField(field -> {
            switch (field) {
                case "name" -> object.traits.addName(cursor.text());
                case "type", "class" -> object.traits.addClass(cursor.text());
                case "properties" -> readProperties(object.traits);
                case "template" -> object.template = keptText();
                case "gid" -> object.gid = gid();
                case "x" -> object.x = number(field);
                case "y" -> object.y = number(field);
                case "width" -> object.width = number(field);
                case "height" -> object.height = number(field);
                case "rotation" -> object.rotation = number(field);
                case "ellipse" -> object.shape = flag() ? Shape.ELLIPSE : object.shape;
                case "point", "text" -> object.shape = flag() ? Shape.MARKER : object.shape;
                case "polygon" -> readPoints(object, Shape.POLYGON);
                case "polyline" -> readPoints(object, Shape.POLYLINE);
                default -> {}
            }
        });
        return object;
    }

    /** XML has all points in one attribute, and JSON a record for each. */
    private void readPoints(TiledObject object, Shape shape) throws IOException {
        DoubleStream.Builder points = DoubleStream.builder();
        boolean isList = cursor.kind() == Kind.LIST;
        cursor.forEachItem(() -> {
            double[] point = new double[2];
            cursor.forEachField(field -> {
                switch (field) {
                    case "x" -> point[0] = number(field);
                    case "y" -> point[1] = number(field);
                    case "points" -> addCoordinates(cursor.text(), points);
                    default -> {}
                }
            });
            if (isList) {
                budget.keep(2 * BYTES_PER_COORDINATE);
                points.add(point[0]).add(point[1]);
            }
        });
        object.shape = shape;
        object.points = points.build().toArray();
        if (object.points.length % 2 != 0) {
            throw source.error(object.line, "a point of this object has an x, but no y");
        }
    }

    private void addCoordinates(String text, DoubleStream.Builder points) throws InvalidFileException {
        Matcher coordinate = COORDINATE.matcher(text);
        while (coordinate.find()) {
            budget.keep(BYTES_PER_COORDINATE);
            points.add(number("the coordinate", coordinate.group()));
        }
    }

    InvalidFileException error(String cause) {
        return source.error(cursor.line(), cause);
    }
}
