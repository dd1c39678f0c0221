package karst.bench;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import javax.management.JMException;
import javax.management.ObjectName;

/** Weighs what is in the heap. */
public final class HeapMeter {
    private HeapMeter() {}

    /**
     * Returns the bytes of all live objects, among which are any that are passed. The heap's own figure counts the
     * unused ends of its regions; a histogram counts only the objects.
     */
    public static long liveBytes(Object... keptAlive) {
        try {
            String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()});
            return Long.parseLong(histogram.strip().replaceFirst("(?s).*\\s", ""));
        } catch (JMException noHistogram) {
            throw new IllegalStateException("weighing the heap needs a HotSpot JVM", noHistogram);
        } finally {
            Reference.reachabilityFence(keptAlive);
        }
    }
}
