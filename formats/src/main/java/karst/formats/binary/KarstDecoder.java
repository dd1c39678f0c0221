package karst.formats.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static karst.formats.binary.KarstFormat.CHUNK_SIDE;
import static karst.formats.file.InvalidFileException.quote;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.MoveNames;
import karst.generate.Endless;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Moves;
import org.jspecify.annotations.Nullable;

/** Decodes the sections of a {@link KarstFormat} file into a map. It checks every value, whatever the checksum says. */
final class KarstDecoder {
    /** About what a rectangle takes in a giant world, where it is the most. */
    private static final long BYTES_PER_FILL = 5_000;

    private final SectionReader sections;
    private @Nullable CostMap costs;
    private @Nullable Moves moves;
    private Cell origin = MapData.DEFAULT_ORIGIN;

    /** About how much heap the fills and costs so far take. */
    private double bytes;

    /** Orders chunks row by row: that of the last one flipped, or -1. */
    private long lastChunk = -1;

    private KarstDecoder(SectionReader sections) {
        this.sections = sections;
    }

    static MapData read(InputFile source) throws IOException {
        SectionReader.verify(source);
        try (SectionReader sections = SectionReader.open(source)) {
            try {
                return new KarstDecoder(sections).readAll();
            } catch (BufferUnderflowException tooShort) {
                throw sections.error("ends in the middle of a value");
            }
        }
    }

    private MapData readAll() throws IOException {
        if (!sections.next() || !sections.tag().equals(KarstFormat.SIZE)) {
            throw sections.error("comes before the size");
        }
        ChunkedMaze maze = readSize(sections.body());
        while (sections.next()) {
            ByteBuffer body = sections.body();
            switch (sections.tag()) {
                case KarstFormat.SIZE -> throw sections.error("gives a second size");
                case KarstFormat.MOVES -> moves = readMoves(body);
                case KarstFormat.ENDLESS -> maze = readEndless(body, maze);
                case KarstFormat.ORIGIN -> origin = new Cell(body.getInt(), body.getInt());
                case KarstFormat.FILLS -> readFills(body, maze);
                case KarstFormat.FLIPS -> readFlips(body, maze);
                case KarstFormat.COSTS -> readCosts(body, maze);
                default -> skipIfOptional();
            }
        }
        return MapData.of(maze).withCosts(costs).withMoves(moves).withOrigin(origin);
    }

    private ChunkedMaze readSize(ByteBuffer body) throws InvalidFileException {
        int width = body.getInt();
        int height = body.getInt();
        byte open = body.get();
        if (width < 1 || height < 1 || (open != 0 && open != 1)) {
            throw sections.error("gives an impossible maze: " + width + " x " + height + ", default " + open);
        }
        return new ChunkedMaze(width, height, open == 1);
    }

    private Moves readMoves(ByteBuffer body) throws InvalidFileException {
        String name = ISO_8859_1.decode(body).toString();
        return MoveNames.parse(name)
                .orElseThrow(
                        () -> sections.error("names the unknown moves " + quote(name) + "; it needs a newer Karst"));
    }

    private ChunkedMaze readEndless(ByteBuffer body, ChunkedMaze blank) throws InvalidFileException {
        int version = body.getInt();
        if (version != KarstFormat.ENDLESS_VERSION) {
            throw sections.error("names endless mazes of version " + version + ", and this Karst digs version "
                    + KarstFormat.ENDLESS_VERSION + "; it needs a newer Karst");
        }
        if (blank.getStoredCellCount() > 0 || blank.getBackground().isPresent()) {
            throw sections.error("comes after cells");
        }
        Endless endless = new Endless(body.getInt(), body.getInt(), body.getLong());
        if (endless.width() < 1 || endless.height() < 1) {
            throw sections.error("gives an impossible maze: " + endless.width() + " x " + endless.height());
        }
        return ChunkedMaze.over(blank.getWidth(), blank.getHeight(), endless);
    }

    /** Fills that overlap are refused, so that a short file cannot ask for the same work without end. */
    private void readFills(ByteBuffer body, ChunkedMaze maze) throws InvalidFileException {
        if (lastChunk >= 0 || maze.getBackground().isPresent()) {
            throw sections.error("comes after flips, or in an endless maze");
        }
        long fills = body.remaining() / (4 * Integer.BYTES);
        reserve((double) (fills * BYTES_PER_FILL));
        while (body.hasRemaining()) {
            Cell first = readCell(body, maze);
            Cell last = readCell(body, maze);
            long rows = last.row() - first.row() + 1L;
            long cols = last.col() - first.col() + 1L;
            long before = maze.getStoredCellCount();
            maze.fill(first, last, !maze.getDefaultValue());
            if (rows < 1 || cols < 1 || maze.getStoredCellCount() - before != rows * cols) {
                throw sections.error("fills " + first + " to " + last + ", which is backwards or filled already");
            }
        }
    }

    private void readFlips(ByteBuffer body, ChunkedMaze maze) throws InvalidFileException {
        while (body.hasRemaining()) {
            Cell corner = readCell(body, maze);
            long chunk = (long) corner.row() << Integer.SIZE | corner.col();
            if (corner.row() % CHUNK_SIDE != 0 || corner.col() % CHUNK_SIDE != 0 || chunk <= lastChunk) {
                throw sections.error("has a chunk out of place, at " + corner);
            }
            lastChunk = chunk;
            long[] words = readWords(body);
            for (int line = 0; line < CHUNK_SIDE; line++) {
                if (words[line] != 0) {
                    int row = corner.row() + line;
                    checkInside(
                            new Cell(row, corner.col() + (Long.SIZE - 1 - Long.numberOfLeadingZeros(words[line]))),
                            maze);
                    maze.setOpenBits(row, corner.col(), maze.getOpenBits(row, corner.col()) ^ words[line]);
                }
            }
        }
    }

    private long[] readWords(ByteBuffer body) throws InvalidFileException {
        long[] words = new long[CHUNK_SIDE];
        int count = Short.toUnsignedInt(body.getShort());
        if (count >= KarstFormat.CROWDED) {
            for (int line = 0; line < CHUNK_SIDE; line++) {
                words[line] = body.getLong();
            }
            return words;
        }
        for (int index = 0; index < count; index++) {
            int place = Short.toUnsignedInt(body.getShort());
            if (place >= CHUNK_SIDE * CHUNK_SIDE) {
                throw sections.error("flips cell " + place + " of a chunk, which has 4096");
            }
            words[place / CHUNK_SIDE] |= 1L << (place % CHUNK_SIDE);
        }
        return words;
    }

    /** Blocks that overlap count twice against the heap, so a short file cannot ask for work without end. */
    private void readCosts(ByteBuffer body, ChunkedMaze maze) throws InvalidFileException {
        CostMap terrain = costs == null ? new CostMap(maze.getWidth(), maze.getHeight()) : costs;
        List<CostBlock> blocks = new ArrayList<>();
        while (body.hasRemaining()) {
            blocks.add(CostBlock.read(sections, terrain));
        }
        reserve(blocks.stream().mapToDouble(CostBlock::bytesInMemory).sum());
        blocks.forEach(block -> block.paint(terrain));
        costs = terrain;
    }

    private void reserve(double more) throws InvalidFileException {
        bytes += more;
        sections.checkHeap((long) bytes);
    }

    private Cell readCell(ByteBuffer body, ChunkedMaze maze) throws InvalidFileException {
        Cell cell = new Cell(body.getInt(), body.getInt());
        checkInside(cell, maze);
        return cell;
    }

    private void checkInside(Cell cell, ChunkedMaze maze) throws InvalidFileException {
        if (cell.row() < 0 || cell.row() >= maze.getHeight() || cell.col() < 0 || cell.col() >= maze.getWidth()) {
            throw sections.error("names " + cell + ", which is outside the maze");
        }
    }

    private void skipIfOptional() throws InvalidFileException {
        if (!Character.isLowerCase(sections.tag().charAt(0))) {
            throw sections.error("is unknown; it needs a newer Karst");
        }
    }
}
