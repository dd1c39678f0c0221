package karst.maze;

class Dense1DMazeTest extends DenseMazeContract {

    @Override
    Maze make(int width, int height) {
        return new Dense1DMaze(width, height);
    }

    @Override
    Maze make(int width, int height, boolean defaultValue) {
        return new Dense1DMaze(width, height, defaultValue);
    }
}
