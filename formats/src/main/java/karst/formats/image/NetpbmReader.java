package karst.formats.image;

import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import karst.formats.file.InputFile;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.ReadSettings;
import karst.formats.map.ReadSettings.Setting;

/** Reads the Netpbm pictures, PBM, PGM and PPM, whether their pixels are text ({@code P1} to {@code P3}) or bytes. */
public final class NetpbmReader implements MapReader {
    private static final Pattern PLAIN_MAGIC = Pattern.compile("P[123](\\s*#.*|\\s+[0-9].*)?");

    @Override
    public boolean recognises(InputFile source) throws IOException {
        return NetpbmScanner.isRaw(source)
                || PLAIN_MAGIC.matcher(source.firstLine()).matches();
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        return OccupancyMaps.read(NetpbmPixels.of(source), source, settings);
    }

    @Override
    public Set<Setting> settingsUsed() {
        return OccupancyMaps.SETTINGS;
    }
}
