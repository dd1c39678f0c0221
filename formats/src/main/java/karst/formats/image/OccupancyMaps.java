package karst.formats.image;

import static karst.formats.image.GreyScale.LEVELS;
import static karst.formats.image.GreyScale.WHITE;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.ReadSettings;
import karst.formats.map.ReadSettings.Setting;
import karst.formats.map.ReadSettings.SymbolCost;
import karst.formats.map.SymbolSet;
import karst.formats.map.WallRows;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;

/**
 * Makes a map of a picture, with a cell for each pixel. Its walls are the grey levels that the caller names; or else
 * those that its {@link RosMetadata} gives; or else those of the {@link GreyConventions}.
 */
final class OccupancyMaps {
    static final Set<Setting> SETTINGS = Set.of(Setting.WALLS, Setting.COSTS);

    /** In a crowded maze: a bit for each cell, and a little for each chunk. */
    static final int CELLS_PER_BYTE = 7;

    private OccupancyMaps() {}

    /** Reads a picture with the metadata that lies beside it, if there is any. */
    static MapData read(Pixels picture, InputFile source, ReadSettings settings) throws IOException {
        return read(
                picture,
                settings.walls() == null ? RosMetadata.beside(source.path()) : Optional.empty(),
                source,
                settings);
    }

    static MapData read(Pixels picture, Optional<RosMetadata> metadata, InputFile source, ReadSettings settings)
            throws IOException {
        checkLevels(source, settings);
        long mazeBytes = (long) picture.width() * picture.height() / CELLS_PER_BYTE;
        long histogramBytes = picture.isBilevel() || picture.height() == 1 ? 0 : picture.width();
        FileLimits.checkHeap(picture.heapBytes() + Math.max(mazeBytes, histogramBytes), source.path());
        SymbolSet named = settings.walls();
        if (named != null) {
            return draw(picture, GreyScale.LUMA, GreyLegend.of(named::hasNumber, "as asked"), settings);
        }
        GreyScale scale = metadata.map(RosMetadata::greyScale).orElse(GreyScale.LUMA);
        GreyLegend legend;
        if (metadata.isPresent()) {
            legend = metadata.get().legendOf(GreyHistogram.of(picture, scale));
        } else if (picture.isBilevel()) {
            legend = GreyLegend.BLACK_AND_WHITE;
        } else {
            GreyHistogram greys = GreyHistogram.of(picture, scale);
            legend = GreyConventions.legendOf(greys, picture.isSignedByMapper(), source, settings);
        }
        return draw(picture, scale, legend.withPricedOpen(settings), settings);
    }

    private static void checkLevels(InputFile source, ReadSettings settings) throws InvalidFileException {
        settings.checkSymbolsAreNumbers("grey levels", source);
        if (settings.walls() != null) {
            checkInRange("--walls", settings.walls(), source);
        }
        for (SymbolCost given : settings.costs()) {
            checkInRange("--tile-cost", given.symbols(), source);
        }
    }

    private static void checkInRange(String option, SymbolSet levels, InputFile source) throws InvalidFileException {
        if (!levels.isEmpty()
                && (levels.hasNumber(LEVELS) || IntStream.range(0, LEVELS).noneMatch(levels::hasNumber))) {
            throw source.error(option + " " + levels + " is outside the grey levels, which go from 0 to " + WHITE
                    + " in any picture");
        }
    }

    private static MapData draw(Pixels picture, GreyScale scale, GreyLegend legend, ReadSettings settings)
            throws IOException {
        ChunkedMaze maze = new ChunkedMaze(picture.width(), picture.height());
        CostMap costs = new CostMap(picture.width(), picture.height());
        double[] costOfLevel = legend.costs(settings);
        boolean isPriced = !settings.costs().isEmpty();
        long[] wallBitOfShade = new long[2 * LEVELS];
        Arrays.setAll(wallBitOfShade, shade -> legend.walls().get(shade % LEVELS) ? 1 : 0);
        picture.scan(scale, (row, left, shades, count) -> {
            long[] walls = new long[(count - 1) / Long.SIZE + 1];
            for (int pixel = 0; pixel < count; pixel++) {
                walls[pixel / Long.SIZE] |= wallBitOfShade[shades[pixel]] << pixel;
            }
            WallRows.block(maze, row, left, BitSet.valueOf(walls));
            for (int pixel = 0; isPriced && pixel < count; pixel++) {
                costs.set(row, left + pixel, costOfLevel[shades[pixel] % LEVELS]);
            }
        });
        return MapData.of(maze)
                .withCosts(costs.storedAreas().isEmpty() ? null : costs)
                .withInterpretation(legend.describe());
    }
}
