package karst.wumpus.desktop.lines;

import java.io.PrintWriter;
import java.util.List;
import karst.text.Texts;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Event;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.PackText;
import karst.wumpus.ui.wording.ProgressText;

/** Answers in plain sentences, with no drawing and no escape codes, for pipes and screen readers. */
record SentenceResponder(PrintWriter out) implements Responder {

    @Override
    public void begin(GameViewState view) {
        out.println("Hunt the Wumpus: " + Narrator.setting(view) + ". This game's ID is "
                + view.match().id() + ".");
        Narrator.story(view).forEach(out::println);
        view.lesson().ifPresent(lesson -> lesson.paragraphs().forEach(out::println));
        if (view.visible().cave() instanceof GridCave) {
            out.println("A room is named by its row and its column. Row 0 is north, and column 0 is west.");
        }
        if (view.agent().isEmpty()) {
            out.println(Texts.sentence(InputParser.usage(view.rules())));
        }
        report(view, true);
    }

    @Override
    public void answer(Input input, GameViewState view) {
        if (!view.notice().isEmpty()) {
            out.println(view.notice());
        }
        if (view.refusal().isPresent()) {
            Narrator.refusal(view).ifPresent(out::println);
        } else if (input == Input.Key.HINT || input == Input.Key.ANSWER) {
            view.hint().ifPresent(hint -> out.println("Hint: " + hint.reason()));
        } else if (input instanceof Input.Mark mark) {
            String kind = mark.isSafe() ? " as safe" : "";
            List<String> names = view.marked(mark.isSafe() ? Feature.SAFE_MARK : Feature.MARK).stream()
                    .map(view.visible().cave()::nameOf)
                    .toList();
            out.println(
                    names.isEmpty()
                            ? "No room is marked" + kind + "."
                            : "Marked" + kind + ": " + Texts.listed(names, "and") + ".");
        } else if (input == Input.Key.ENTER) {
            out.println(Texts.sentence("down you go: " + Narrator.setting(view)));
            Narrator.novelties(view).forEach(out::println);
        }
        report(view, input == Input.Key.UNDO);
    }

    @Override
    public boolean isForPeople() {
        return true;
    }

    private void report(GameViewState view, boolean withClues) {
        VisibleCave visible = view.visible();
        if (view.isOver()) {
            String lair = view.isDecided() && !visible.isPack()
                    ? " The lair was " + visible.cave().nameOf(visible.lair()) + "."
                    : "";
            out.println((Narrator.news(view) + lair + " " + ProgressText.result(view)).strip());
            view.daily()
                    .filter(any -> view.isDecided())
                    .flatMap(any -> ProgressText.shareLine(view))
                    .ifPresent(out::println);
            view.hint().filter(any -> view.isDecided()).ifPresent(review -> out.println(review.reason()));
        } else {
            String arrows = view.events().contains(Event.Plain.MISSED)
                    ? " You have " + Texts.counted(visible.hunter().arrows(), "arrow") + " left."
                    : "";
            out.println((Narrator.happenings(view) + arrows + " " + Narrator.surroundings(view) + " "
                            + Narrator.senses(view))
                    .strip()
                    .replace("  ", " "));
            if (visible.isPack() && (withClues || !view.events().isEmpty())) {
                PackText.clues(visible).forEach(out::println);
            }
        }
        out.flush();
    }
}
