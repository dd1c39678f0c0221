package karst.wumpus.web;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.nio.file.Path;

/** A player's tab. Each action waits until the game has answered it. */
record Tab(Page page) {
    Tab visit(String address) {
        page.navigate(address);
        return settled();
    }

    Tab settled() {
        page.waitForSelector("#game[aria-busy=false] .cave");
        return this;
    }

    Locator room(int room) {
        return page.locator("[data-room='" + room + "']");
    }

    /** Returns the button of some name, in the dialog if one is open. */
    Locator button(String name) {
        return page.locator(":is(dialog[open], #game:not(:has(~ dialog[open]))) button:text-is(\"" + name + "\")");
    }

    Tab tap(String... buttons) {
        for (String name : buttons) {
            button(name).tap();
            settled();
        }
        return this;
    }

    Tab tap(int room) {
        room(room).tap();
        return settled();
    }

    /** Keeps a finger on a room until it has a mark. */
    Tab hold(int room) {
        BoundingBox box = room(room).boundingBox();
        CDPSession screen = page.context().newCDPSession(page);
        screen.send(
                "Input.dispatchTouchEvent",
                json("{type: touchStart, touchPoints: [{x: " + (box.x + box.width / 2) + ", y: "
                        + (box.y + box.height / 2) + "}]}"));
        page.waitForSelector("[data-room='" + room + "'][aria-label*=marked]");
        screen.send("Input.dispatchTouchEvent", json("{type: touchEnd, touchPoints: []}"));
        screen.detach();
        return settled();
    }

    Tab press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
        return settled();
    }

    /** Clicks Hint, More and Follow until the game or its level has ended. */
    Tab followHints() {
        page.evaluate("""
                async () => {
                  const buttons = () => [...document.querySelectorAll('nav button')];
                  for (let button; button = buttons().find(each => /Hint|More|Follow/.test(each.textContent)); ) {
                    button.click();
                    await new Promise(done =>
                        new MutationObserver(done).observe(game, { attributeFilter: ['aria-busy'] }));
                  }
                }""");
        return settled();
    }

    Tab reload() {
        page.reload();
        return settled();
    }

    /** Sends a command of Chromium's own protocol. */
    JsonObject send(String command, String parameters) {
        return page.context().newCDPSession(page).send(command, json(parameters));
    }

    /** Returns all the words on the page. */
    String text() {
        return page.innerText("body");
    }

    String id() {
        return page.url().replaceFirst(".*#", "");
    }

    void photograph(String name) {
        page.screenshot(new Page.ScreenshotOptions()
                .setAnimations(ScreenshotAnimations.DISABLED)
                .setPath(Path.of("target", "screenshots", name + ".png")));
    }

    private static JsonObject json(String text) {
        return JsonParser.parseString(text).getAsJsonObject();
    }
}
