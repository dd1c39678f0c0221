package karst.formats.tiled;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A part of a Tiled map, spelled in both XML and JSON, so that each test runs on both.
 *
 * @param list the JSON list that it belongs in; empty if it is a plain field
 * @param attribute its XML, if it is an attribute
 * @param element its XML, if it is an element
 * @param json its JSON
 */
record TiledSample(String list, String attribute, String element, String json) {

    /** Returns a map with cells of 16 x 16 pixels, unless some parts say otherwise. */
    static TiledSample map(int width, int height, TiledSample... parts) {
        List<TiledSample> all = new ArrayList<>(List.of(parts));
        all.add(set("width", width, "height", height));
        if (all.stream().noneMatch(part -> part.attribute.contains("tilewidth"))) {
            all.add(set("tilewidth", 16, "tileheight", 16));
        }
        return record("", "map", "", all);
    }

    /** Returns fields, given as names and values. */
    static TiledSample set(Object... fields) {
        StringBuilder xml = new StringBuilder();
        List<String> json = new ArrayList<>();
        for (int index = 0; index < fields.length; index += 2) {
            Object value = fields[index + 1];
            xml.append(" %s='%s'".formatted(fields[index], value instanceof Boolean flag ? (flag ? "1" : "0") : value));
            json.add("'" + fields[index] + "':" + jsonOf(value));
        }
        return new TiledSample("", xml.toString(), "", String.join(",\n", json));
    }

    static TiledSample tileset(TiledSample... parts) {
        return record("tilesets", "tileset", "", with(set("firstgid", 1, "tilewidth", 16, "tileheight", 16), parts));
    }

    static TiledSample link(int firstGid, String file) {
        return record("tilesets", "tileset", "", List.of(set("firstgid", firstGid, "source", file)));
    }

    /** Describes a tile of a tileset whose first gid is 1. */
    static TiledSample tile(int gid, TiledSample... parts) {
        return record("tiles", "tile", "", with(set("id", gid - 1), parts));
    }

    static TiledSample image(int width, int height) {
        return new TiledSample(
                "",
                "",
                "<image width='%d' height='%d'/>".formatted(width, height),
                "'image':'a.png','imagewidth':%d,'imageheight':%d".formatted(width, height));
    }

    static TiledSample shapes(TiledSample... objects) {
        TiledSample group = record("", "objectgroup", "", List.of(objects));
        return new TiledSample("", "", group.element, "'objectgroup':" + group.json);
    }

    static TiledSample property(String name, Object value) {
        return new TiledSample(
                "properties",
                "",
                "<properties><property name='%s' value='%s'/></properties>".formatted(name, value),
                "{'name':'%s','value':%s}".formatted(name, jsonOf(value)));
    }

    /** Returns a tile layer, drawn with a digit for each tile, a dot for none, and a slash between rows. */
    static TiledSample tiles(String name, String drawing, TiledSample... parts) {
        int[] gids = drawing.replace("/", "")
                .replace('.', '0')
                .chars()
                .map(digit -> digit - '0')
                .toArray();
        return tiles(name, drawing.split("/")[0].length(), gids, parts);
    }

    static TiledSample tiles(String name, int width, int[] gids, TiledSample... parts) {
        String csv = Arrays.stream(gids).mapToObj(Integer::toUnsignedString).collect(joining(","));
        List<TiledSample> all = with(set("name", name, "width", width, "height", gids.length / width), parts);
        all.add(new TiledSample("", "", "<data encoding='csv'>\n" + csv + "\n</data>", "'data':[" + csv + "]"));
        return record("layers", "layer", "tilelayer", all);
    }

    static TiledSample objects(String name, TiledSample... parts) {
        return record("layers", "objectgroup", "objectgroup", with(set("name", name), parts));
    }

    static TiledSample group(String name, TiledSample... parts) {
        return record("layers", "group", "group", with(set("name", name), parts));
    }

    static TiledSample object(double x, double y, TiledSample... parts) {
        return record("objects", "object", "", with(set("x", x, "y", y), parts));
    }

    static TiledSample box(double x, double y, double width, double height, TiledSample... parts) {
        return record("objects", "object", "", with(set("x", x, "y", y, "width", width, "height", height), parts));
    }

    /** Makes an object an ellipse or a point. */
    static TiledSample shaped(String shape) {
        return new TiledSample("", "", "<" + shape + "/>", "'" + shape + "':true");
    }

    /** Makes an object a polygon or a polyline, with points such as {@code 0,0 8,16}. */
    static TiledSample shaped(String shape, String points) {
        String json = points.replaceAll("([^ ,]+),([^ ,]+)", "{'x':$1,'y':$2}").replace(' ', ',');
        return new TiledSample("", "", "<%s points='%s'/>".formatted(shape, points), "'" + shape + "':[" + json + "]");
    }

    /** Returns the XML and the JSON. */
    List<String> texts() {
        return List.of(element + "\n", json.replace('\'', '"') + "\n");
    }

    /** Writes both forms. */
    List<Path> write(Path folder) throws IOException {
        return List.of(
                Files.writeString(folder.resolve("map.tmx"), texts().get(0)),
                Files.writeString(folder.resolve("map.tmj"), texts().get(1)));
    }

    private static TiledSample record(String list, String tag, String type, List<TiledSample> parts) {
        Stream<String> lists = parts.stream()
                .map(TiledSample::list)
                .distinct()
                .sorted()
                .map(name -> (name.isEmpty() ? "%s" : "'" + name + "':[%s]")
                        .formatted(parts.stream()
                                .filter(part -> part.list.equals(name))
                                .map(TiledSample::json)
                                .collect(joining(",\n"))));
        Stream<String> typed = type.isEmpty() ? Stream.empty() : Stream.of("'type':'" + type + "'");
        return new TiledSample(
                list,
                "",
                "<" + tag + all(parts, TiledSample::attribute) + ">\n" + all(parts, TiledSample::element) + "</" + tag
                        + ">",
                Stream.concat(lists, typed).collect(joining(",\n", "{", "}")));
    }

    private static String all(List<TiledSample> parts, Function<TiledSample, String> spelling) {
        return parts.stream().map(spelling).collect(joining());
    }

    private static List<TiledSample> with(TiledSample first, TiledSample... rest) {
        return new ArrayList<>(Stream.concat(Stream.of(first), Stream.of(rest)).toList());
    }

    private static String jsonOf(Object value) {
        return value instanceof String text ? "'" + text.replace("\\", "\\\\") + "'" : value.toString();
    }
}
