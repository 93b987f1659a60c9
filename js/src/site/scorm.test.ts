import { Scorm12API } from "scorm-again";
import { expect, test } from "vitest";
import { findLms, joinLms, type Lms, spoken } from "./scorm";

function visit(core: object = {}) {
  const lms = new Scorm12API({ logLevel: 5 });
  lms.loadFromJSON({ core: { student_id: "7", student_name: "Lovelace, Ada", ...core } }, "cmi");
  const warnings: string[] = [];
  const { platform, leave } = joinLms(lms, (words) => warnings.push(words));
  const tell = (percent: number) =>
    platform.onProgress?.({ percent, is_complete: percent === 100, kept: `at ${percent}` });
  return { lms, core: lms.cmi.core, platform, warnings, tell, leave };
}

test("a visit is begun, scored, completed and left", () => {
  const { lms, core, platform, warnings, tell, leave } = visit();
  expect([platform.name, core.lesson_status]).toEqual(["Ada Lovelace", "incomplete"]);
  tell(50);
  expect([core.score.raw, core.lesson_status]).toEqual(["50", "incomplete"]);
  tell(100);
  tell(0); // after Start over
  expect([core.score.raw, core.lesson_status]).toEqual(["100", "completed"]);
  leave();
  expect([lms.isTerminated(), warnings]).toEqual([true, []]);
  expect(lms.renderCMIToJSONObject()).toMatchObject({ cmi: { core: { exit: "suspend" } } });
});

test("an earlier score and a pass both stand", () => {
  const { core, tell } = visit({ score: { raw: "80.5" }, lesson_status: "passed" });
  tell(20);
  expect([core.score.raw, core.lesson_status]).toEqual(["80.5", "passed"]);
  tell(100);
  expect([core.score.raw, core.lesson_status]).toEqual(["100", "passed"]);
});

test("a preview or a review writes nothing", () => {
  const { lms, core, tell } = visit({ lesson_mode: "review" });
  tell(50);
  expect([core.score.raw, lms.cmi.suspend_data]).toEqual(["", ""]);
});

test("a score that isn't taken is owned up to, and sent again", () => {
  const { lms, warnings, tell } = visit();
  const [commit, sent] = [lms.LMSCommit, [] as string[]];
  lms.LMSCommit = () => "false";
  tell(50);
  expect(warnings).toEqual([expect.stringContaining("didn't take")]);
  lms.LMSCommit = () => {
    sent.push(lms.cmi.core.score.raw);
    return commit.call(lms);
  };
  tell(50);
  tell(50);
  expect([sent, warnings.at(-1)]).toEqual([["50"], ""]);
});

test("with no LMS, or one that won't begin, it says so", () => {
  const refusing = Object.assign(new Scorm12API({ logLevel: 5 }), { LMSInitialize: () => "false" });
  for (const lms of [null, refusing]) {
    const warnings: string[] = [];
    expect(joinLms(lms, (words) => warnings.push(words)).platform).toEqual({});
    expect(warnings).toEqual([expect.stringContaining("no score is sent")]);
  }
});

test("the LMS is found above an opener, and past another site's frame", () => {
  const API: Lms = new Scorm12API({ logLevel: 5 });
  const foreign = {
    parent: { API },
    get API() {
      throw new Error("SecurityError");
    },
  };
  const popup: Record<string, unknown> = { opener: foreign };
  popup.parent = popup;
  expect(findLms({ parent: popup } as unknown as Window)).toBe(API);
  popup.opener = null;
  expect(findLms({ parent: popup } as unknown as Window)).toBeNull();
});

test.each([
  ["Müller,Zoë Ann", "Zoë Ann Müller"],
  ["Cher, ", "Cher"],
  ["王芳", "王芳"],
  ["King, Jr., Martin", "King, Jr., Martin"],
])("%s is called %s", (given, called) => expect(spoken(given)).toBe(called));
