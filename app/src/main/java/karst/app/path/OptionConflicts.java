package karst.app.path;

import karst.formats.map.MoveNames;
import karst.maze.Cell;
import karst.path.Moves;
import karst.text.Refusal;
import karst.view.map.Footprint;
import picocli.CommandLine.ParseResult;

/** Refuses the options of {@code karst path} that have no meaning together, by the names that were typed. */
record OptionConflicts(ParseResult typed) {

    /** Refuses what no map could give a meaning. */
    void check(Goals goals) {
        if (has("--scenario")) {
            refuse(
                    "--scenario brings its own queries, so it",
                    "--from",
                    "--to",
                    "-o",
                    "--field",
                    "--flee",
                    "--range",
                    "--sight",
                    "--reach",
                    "--view");
            refuse(
                    "the lengths in a scenario file are of plain routes, so it",
                    "--nearest",
                    "--smooth",
                    "--mover-size",
                    "--corners",
                    "--wrap",
                    "--link",
                    "--occupied");
        } else if (has("--prepare")) {
            throw new Refusal("--prepare pays off only over many queries, so it needs --scenario FILE");
        }
        if (has("--view")) {
            refuse(
                    "--view lists what is seen, so it",
                    "--field",
                    "--flee",
                    "--range",
                    "--sight",
                    "--reach",
                    "--nearest",
                    "--smooth");
            refuse(
                    "only walls block a view, so --view",
                    "--cost",
                    "--ignore-costs",
                    "--corners",
                    "--link",
                    "--occupied",
                    "--mover-size");
        }
        if (has("--reach")) {
            refuse(
                    "--reach lists where steps lead, so it",
                    "--field",
                    "--flee",
                    "--range",
                    "--sight",
                    "--nearest",
                    "--smooth");
        }
        if (has("--sight")) {
            checkSight(goals);
        }
        checkField();
    }

    /** Refuses what some moves give no meaning. They are described as the user chose them. */
    void check(Moves moves, String described, Footprint mover) {
        if (has("--scenario") && moves != Moves.EIGHT) {
            throw new Refusal("the lengths in a scenario file are for eight moves, so it goes without " + described);
        }
        if (has("--smooth") && moves != Moves.FOUR && moves != Moves.EIGHT) {
            throw new Refusal("--smooth prices lines by their length on squares, so it goes without " + described);
        }
        if (has("--sight") && !moves.isSquare()) {
            throw new Refusal("--sight needs square cells, so it goes without " + described + "; use --view RADIUS");
        }
        if (!mover.isOneCell() && !moves.isSquare()) {
            throw new Refusal("--mover-size needs square cells, so it goes without " + described);
        }
    }

    /** Refuses what cannot be done from a cell of water, which is left by steps that have costs of their own. */
    void checkAfloat(Cell water, Moves moves) {
        String reason =
                SearchSpace.format(water) + " is water, which is crossed only by steps on squares or hexes, so it";
        refuse(reason, "--sight", "--smooth");
        if (!moves.isSquare() && !moves.isHex()) {
            throw new Refusal(reason + " goes without --moves " + MoveNames.of(moves));
        }
    }

    /** Refuses the first of some options that is given. The reason ends in the subject of "goes without". */
    private void refuse(String reason, String... options) {
        for (String option : options) {
            if (has(option)) {
                throw new Refusal(reason + " goes without " + option);
            }
        }
    }

    private void checkSight(Goals goals) {
        refuse(
                "--sight looks along one straight line, so it",
                "--field",
                "--flee",
                "--nearest",
                "--smooth",
                "--corners",
                "--link");
        refuse("terrain blocks no view, so --sight", "--cost", "--ignore-costs");
        refuse("only walls block a view, so --sight", "--occupied");
        if (!goals.isEmpty() && !goals.isOneCell()) {
            throw new Refusal("--sight looks along one straight line, so it takes one --to ROW,COL");
        }
    }

    private void checkField() {
        if (has("--field") || has("--flee")) {
            refuse("a field is followed a step at a time, so it", "--smooth");
        } else if (has("--range")) {
            throw new Refusal("--range is the size of a field, so it needs --field or --flee");
        }
        if (has("--field")) {
            refuse("--field leads towards --to, so it", "--flee");
        } else if (has("--flee")) {
            refuse("--flee leads away from --to, so it", "--nearest");
        }
    }

    private boolean has(String option) {
        return typed.hasMatchedOption(option);
    }
}
