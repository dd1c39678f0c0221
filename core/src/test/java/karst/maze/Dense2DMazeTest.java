package karst.maze;

class Dense2DMazeTest extends DenseMazeContract {

    @Override
    Maze make(int width, int height) {
        return new Dense2DMaze(width, height);
    }

    @Override
    Maze make(int width, int height, boolean defaultValue) {
        return new Dense2DMaze(width, height, defaultValue);
    }
}
