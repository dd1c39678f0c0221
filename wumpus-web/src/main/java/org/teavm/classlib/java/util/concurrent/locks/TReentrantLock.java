package org.teavm.classlib.java.util.concurrent.locks;

/**
 * Stands in for what Jackson needs of {@link java.util.concurrent.locks.ReentrantLock}. A worker has one thread, so it
 * is always free.
 */
public class TReentrantLock {
    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
