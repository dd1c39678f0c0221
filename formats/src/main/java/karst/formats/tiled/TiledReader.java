package karst.formats.tiled;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import karst.formats.file.InputFile;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.ReadSettings;
import karst.formats.map.ReadSettings.Setting;

/** Reads a Tiled map, in XML ({@code .tmx}) or in JSON ({@code .tmj}). */
public final class TiledReader implements MapReader {
    /** A brace before another, or before a number, begins an array in source code. */
    private static final Pattern OPENING = Pattern.compile("\\s*+(?:<|\\{\\s*+(?![{'0-9]))");

    @Override
    public boolean recognises(InputFile source) throws IOException {
        return OPENING.matcher(source.headText()).lookingAt();
    }

    @Override
    public Set<Setting> settingsUsed() {
        return Set.of(Setting.LAYERS, Setting.WALLS, Setting.COSTS);
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        ReadBudget budget = new ReadBudget(source);
        TiledMap map = TiledCursor.parse(source, cursor -> new TiledParser(source, cursor, budget).readMap());
        settings.checkSymbolsAreNumbers("tile ids", source);
        new LinkedFiles(budget).loadFor(map);

        TileCosts costs = new TileCosts(map, settings);
        WallRule rule = new WallRule(map, settings, costs);
        List<LayerWalls> walls = rule.decide();
        MapData data = new TiledMazeBuilder(map, settings, costs, TiledExtent.of(map, walls)).build(walls);
        boolean isAllOpen =
                !TiledMazeBuilder.areGapsWalls(settings) && data.maze().getStoredCellCount() == 0;
        if (isAllOpen) {
            rule.checkMayBeAllOpen();
        }
        return data.withInterpretation(TiledInterpretation.of(map, settings, walls, isAllOpen, data));
    }
}
