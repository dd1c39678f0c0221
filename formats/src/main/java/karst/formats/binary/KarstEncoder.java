package karst.formats.binary;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static karst.formats.binary.KarstFormat.CHUNK_SIDE;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import karst.formats.map.MapData;
import karst.formats.map.MoveNames;
import karst.generate.Endless;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import karst.maze.EditVisitor;
import karst.path.CostMap;

/** Writes a {@link KarstFormat}, holding one section in memory at a time. */
final class KarstEncoder implements EditVisitor<IOException> {
    private static final int LONGEST_RECORD = 2 * Integer.BYTES + Short.BYTES + CHUNK_SIDE * Long.BYTES;

    private final CRC32 checksum = new CRC32();
    private final DataOutputStream out;
    private final ByteBuffer section = ByteBuffer.allocate(KarstFormat.MAX_SECTION_BYTES);
    private String tag = KarstFormat.SIZE;

    private KarstEncoder(OutputStream out) {
        this.out = new DataOutputStream(new CheckedOutputStream(out, checksum));
    }

    static void write(MapData map, OutputStream out) throws IOException {
        new KarstEncoder(out).writeAll(map);
    }

    private void writeAll(MapData map) throws IOException {
        ChunkedMaze maze = map.maze();
        out.write(KarstFormat.SIGNATURE);
        out.writeInt(map.moves() == null ? KarstFormat.FIRST_VERSION : KarstFormat.MOVES_VERSION);
        recordIn(KarstFormat.SIZE).putInt(maze.getWidth()).putInt(maze.getHeight());
        section.put((byte) (maze.getDefaultValue() ? 1 : 0));
        if (map.moves() != null) {
            recordIn(KarstFormat.MOVES).put(MoveNames.of(map.moves()).getBytes(US_ASCII));
        }
        if (maze.getBackground().orElse(null) instanceof Endless endless) {
            recordIn(KarstFormat.ENDLESS).putInt(KarstFormat.ENDLESS_VERSION);
            section.putInt(endless.width()).putInt(endless.height()).putLong(endless.seed());
        }
        if (!map.origin().equals(MapData.DEFAULT_ORIGIN)) {
            recordIn(KarstFormat.ORIGIN)
                    .putInt(map.origin().row())
                    .putInt(map.origin().col());
        }
        maze.describeTo(this);
        if (map.costs() != null) {
            writeCosts(map.costs());
        }
        recordIn(KarstFormat.END);
        endSection();
        out.writeInt((int) checksum.getValue());
    }

    @Override
    public void fill(Area area) throws IOException {
        recordIn(KarstFormat.FILLS).putInt(area.top()).putInt(area.left());
        section.putInt(area.bottom()).putInt(area.right());
    }

    @Override
    public void flip(int top, int left, long[] words) throws IOException {
        int count = Arrays.stream(words).mapToInt(Long::bitCount).sum();
        recordIn(KarstFormat.FLIPS).putInt(top).putInt(left).putShort((short) count);
        for (int line = 0; line < CHUNK_SIDE; line++) {
            if (count >= KarstFormat.CROWDED) {
                section.putLong(words[line]);
            } else {
                for (long bits = words[line]; bits != 0; bits &= bits - 1) {
                    section.putShort((short) (line * CHUNK_SIDE + Long.numberOfTrailingZeros(bits)));
                }
            }
        }
    }

    /** Joins like squares into runs from west to east, and like runs into blocks from north to south. */
    private void writeCosts(CostMap costs) throws IOException {
        Map<Integer, CostBlock> growingByLeft = new TreeMap<>();
        CostBlock run = null;
        for (Area area : costs.storedAreas()) {
            CostBlock square = new CostBlock(area, CostPattern.of(costs, area));
            if (run == null) {
                run = square;
            } else if (run.area().top() == area.top() && run.joins(square)) {
                run = run.joinedTo(square);
            } else {
                stack(run, growingByLeft);
                run = square;
            }
        }
        if (run != null) {
            stack(run, growingByLeft);
        }
        for (CostBlock block : growingByLeft.values()) {
            writeBlock(block);
        }
    }

    /** Adds a run to the block above it, or else writes that block, which can grow no more. */
    private void stack(CostBlock run, Map<Integer, CostBlock> growingByLeft) throws IOException {
        CostBlock above = growingByLeft.put(run.area().left(), run);
        if (above != null && above.joins(run)) {
            growingByLeft.put(run.area().left(), above.joinedTo(run));
        } else if (above != null) {
            writeBlock(above);
        }
    }

    private void writeBlock(CostBlock block) throws IOException {
        block.writeTo(recordIn(KarstFormat.COSTS));
    }

    /** Makes room for one more record in a section with this tag, beginning a new one if need be. */
    private ByteBuffer recordIn(String wanted) throws IOException {
        int longest = wanted.equals(KarstFormat.COSTS) ? CostBlock.LONGEST_RECORD : LONGEST_RECORD;
        if (!wanted.equals(tag) || section.remaining() < longest) {
            endSection();
            tag = wanted;
        }
        return section;
    }

    private void endSection() throws IOException {
        out.write(tag.getBytes(US_ASCII));
        out.writeInt(section.position());
        out.write(section.array(), 0, section.position());
        section.clear();
    }
}
