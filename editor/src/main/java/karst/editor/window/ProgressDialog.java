package karst.editor.window;

import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.Frame;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javax.swing.BorderFactory;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import karst.view.Theme;

/** Runs a long job on another thread, behind a modal dialog. The window goes on painting, but nothing can be edited. */
final class ProgressDialog {
    /** A job that ends sooner than this needs no dialog. */
    private static final int DELAY_MILLIS = 250;

    private ProgressDialog() {}

    /** Returns what the job does. The job may read the map, but must not write it. */
    static <T> T during(Frame owner, String activity, Callable<T> job) throws ExecutionException, InterruptedException {
        JDialog dialog = dialog(owner, activity);
        FutureTask<T> task = new FutureTask<>(job);
        Thread worker = new Thread(
                () -> {
                    task.run();
                    SwingUtilities.invokeLater(dialog::dispose);
                },
                "karst-edit-job");
        worker.setDaemon(true);
        worker.start();
        worker.join(DELAY_MILLIS);
        if (!task.isDone()) {
            dialog.pack();
            dialog.setLocationRelativeTo(owner);
            dialog.setVisible(true);
        }
        return task.get();
    }

    private static JDialog dialog(Frame owner, String activity) {
        JProgressBar bar = new JProgressBar();
        bar.setIndeterminate(true);
        JPanel content = new JPanel(new BorderLayout(0, 12));
        content.setBorder(BorderFactory.createEmptyBorder(20, 28, 20, 28));
        content.add(EditorWidgets.label(activity + "…", Font.PLAIN, 1, Theme.TEXT), BorderLayout.CENTER);
        content.add(bar, BorderLayout.SOUTH);
        JDialog dialog = new JDialog(owner, "Karst", true);
        dialog.setDefaultCloseOperation(JDialog.DO_NOTHING_ON_CLOSE);
        dialog.setContentPane(content);
        return dialog;
    }
}
