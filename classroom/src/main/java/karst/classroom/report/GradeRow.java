package karst.classroom.report;

import karst.classroom.result.Grade;
import karst.classroom.submission.Submission;

/**
 * One student's line of a class's report.
 *
 * @param maxPoints what the tests are worth together; without tests, the runner is worth 1
 */
record GradeRow(Submission submission, Grade grade, double maxPoints) {

    double points() {
        if (grade.tests().isEmpty()) {
            return grade.isFine() ? maxPoints : 0;
        }
        return grade.points();
    }

    /** Returns points as people write them: 3 and 0.3, not 3.0 and 0.30000000000000004. */
    static Number tidy(double points) {
        double rounded = Math.rint(points * 1e6) / 1e6;
        if (rounded == Math.rint(rounded)) {
            return (long) rounded;
        }
        return rounded;
    }
}
