package karst.formats;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;
import static karst.formats.FormatException.quote;

import java.io.IOException;
import java.io.Reader;
import java.util.Objects;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The XML form of a {@link TiledMap}. */
final class TmxMap implements MapReader {

    @Override
    public boolean recognises(Source source) {
        return source.firstLine().startsWith("<");
    }

    @Override
    public boolean usesLayer() {
        return true;
    }

    @Override
    public MapFile read(Source source, ReadOptions options) throws IOException {
        try (Reader text = source.characters()) {
            return new Reading(source, parserOf(XmlProlog.blanked(text, source)))
                    .readMap()
                    .toMapFile(options);
        } catch (XMLStreamException malformed) {
            // The parser's own words are left out, because they depend on the locale.
            Location place = malformed.getLocation();
            String cause = "the XML is cut off or damaged";
            throw (place == null || place.getLineNumber() < 1)
                    ? source.error(cause)
                    : source.error(place.getLineNumber(), cause + " at character " + place.getColumnNumber());
        }
    }

    private static XMLStreamReader parserOf(Reader text) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty("jdk.xml.maxElementDepth", 0); // Newer JDKs would refuse before Karst can say why.
        return factory.createXMLStreamReader(text);
    }

    /** One pass over a file. Each method begins at an element's start tag, and ends at its end tag. */
    private static final class Reading {
        /** No tile's number is this long, so no more of one is kept. */
        private static final int LONGEST_NUMBER = 24;

        private final Source source;
        private final XMLStreamReader xml;
        private final TiledMap map;
        private boolean infinite;
        private int depth;

        Reading(Source source, XMLStreamReader xml) {
            this.source = source;
            this.xml = xml;
            this.map = new TiledMap(source);
        }

        TiledMap readMap() throws XMLStreamException, FormatException {
            nextChild();
            if (!at("map")) {
                throw source.error(
                        at("tileset")
                                ? TiledMap.TILESET
                                : "this is XML, but not a Tiled map: it begins with " + quote(xml.getLocalName()));
            }
            map.orientation = attribute("orientation", map.orientation);
            infinite = attribute("infinite", "0").matches("1|true");
            readLayers("", number("width", 0), number("height", 0));
            return map;
        }

        private void readLayers(String groups, int width, int height) throws XMLStreamException, FormatException {
            while (nextChild()) {
                if (at("group")) {
                    readLayers(groups + attribute("name", "") + "/", width, height);
                } else if (at("layer")) {
                    readLayer(groups, number("width", width), number("height", height));
                } else {
                    skip();
                }
            }
        }

        private void readLayer(String groups, int width, int height) throws XMLStreamException, FormatException {
            TiledLayer layer = new TiledLayer();
            layer.groups = groups;
            layer.name = attribute("name", "");
            map.layers.add(layer);
            TiledBlock whole = new TiledBlock(source, line());
            whole.width = width;
            whole.height = height;
            while (nextChild()) {
                if (at("data")) {
                    layer.compression = attribute("compression", "");
                    readTiles(layer, whole, encoding());
                } else {
                    skip();
                }
            }
            if (!whole.isEmpty() || (!infinite && layer.blocks.isEmpty())) {
                layer.blocks.add(whole);
            }
        }

        private String encoding() throws FormatException {
            String encoding = attribute("encoding", "");
            if (!encoding.matches("|csv|base64")) {
                throw source.error(line(), "the encoding " + quote(encoding) + " is neither csv nor base64");
            }
            return encoding;
        }

        /** Reads a {@code data} or {@code chunk} element, whose text may come in any number of pieces. */
        private void readTiles(TiledLayer layer, TiledBlock block, String encoding)
                throws XMLStreamException, FormatException {
            StringBuilder number = new StringBuilder();
            for (int line = line(); next() != END_ELEMENT; line = line()) {
                if (xml.isStartElement()) {
                    readPart(layer, block, encoding);
                } else if (xml.isCharacters() && encoding.equals("base64")) {
                    block.addBase64(xml.getText());
                } else if (xml.isCharacters()) {
                    addListed(xml.getText(), line, number, block);
                }
            }
            addListed(",", line(), number, block);
        }

        private void readPart(TiledLayer layer, TiledBlock block, String encoding)
                throws XMLStreamException, FormatException {
            if (at("chunk")) {
                TiledBlock chunk = new TiledBlock(source, line());
                chunk.left = number("x", 0);
                chunk.top = number("y", 0);
                chunk.width = number("width", 0);
                chunk.height = number("height", 0);
                layer.blocks.add(chunk);
                readTiles(layer, chunk, encoding);
                return;
            }
            if (at("tile")) {
                block.addTile(attribute("gid", "0"), line());
            }
            skip();
        }

        /** Adds the numbers in a piece of text, and leaves the last in {@code number} if it may go on. */
        private static void addListed(String text, int firstLine, StringBuilder number, TiledBlock block)
                throws FormatException {
            int line = firstLine;
            for (int index = 0; index < text.length(); index++) {
                char symbol = text.charAt(index);
                if (symbol != ',' && symbol > ' ') {
                    number.append(symbol).setLength(Math.min(number.length(), LONGEST_NUMBER));
                } else if (!number.isEmpty()) {
                    block.addTile(number, line);
                    number.setLength(0);
                }
                line += symbol == '\n' ? 1 : 0;
            }
        }

        private void skip() throws XMLStreamException, FormatException {
            while (nextChild()) {
                skip();
            }
        }

        /** Moves to the next start tag and returns true, or to the next end tag and returns false. */
        private boolean nextChild() throws XMLStreamException, FormatException {
            int event = next();
            while (event != START_ELEMENT && event != END_ELEMENT) {
                event = next();
            }
            return event == START_ELEMENT;
        }

        private int next() throws XMLStreamException, FormatException {
            int event = xml.next();
            depth += event == START_ELEMENT ? 1 : event == END_ELEMENT ? -1 : 0;
            if (depth > Limits.MAX_NESTING) {
                throw source.error(line(), Limits.TOO_DEEP);
            }
            return event;
        }

        private boolean at(String element) {
            return xml.getLocalName().equals(element);
        }

        private String attribute(String name, String otherwise) {
            return Objects.requireNonNullElse(xml.getAttributeValue(null, name), otherwise);
        }

        private int number(String name, int otherwise) throws FormatException {
            return map.wholeNumber(name, attribute(name, Integer.toString(otherwise)), line());
        }

        private int line() {
            return xml.getLocation().getLineNumber();
        }
    }
}
