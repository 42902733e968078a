// The talk with a course page, by SCORM 1.2's run-time environment.
import type { Shell } from "./shell";

interface Scorm {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** The standard has it in a window round this one, or round the one that opened this. */
function scormAround(start: Window | null): Scorm | null {
  try {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      const { API } = frame as { API?: Scorm };
      if (API) return API;
    }
  } catch {
    // A window from another site may not be read.
  }
  return null;
}

export function joinGradebook(shell: Shell): void {
  if (!shell.engine.call("wantsGradebook")) return;
  const scorm = scormAround(window) ?? scormAround(window.top?.opener as Window | null);
  if (!scorm) return;
  scorm.LMSInitialize("");
  shell.act("joinGradebook", scorm.LMSGetValue("cmi.core.student_id"), scorm.LMSGetValue("cmi.suspend_data"));
  if (scorm.LMSGetValue("cmi.core.lesson_status") === "not attempted")
    scorm.LMSSetValue("cmi.core.lesson_status", "incomplete");

  const report = () => {
    const news = shell.engine.call("takeGradebookReport");
    if (!news) return;
    scorm.LMSSetValue("cmi.core.score.min", "0");
    scorm.LMSSetValue("cmi.core.score.max", "100");
    scorm.LMSSetValue("cmi.core.score.raw", news.percent.toFixed(1));
    scorm.LMSSetValue("cmi.core.lesson_status", news.finished ? "completed" : "incomplete");
    scorm.LMSSetValue("cmi.core.exit", "suspend");
    scorm.LMSSetValue("cmi.suspend_data", news.code);
    if (scorm.LMSCommit("") === "false")
      shell.act("say", "The gradebook did not take your score. Save your hand-in, to be safe.", true);
  };
  setInterval(report, 500);
  addEventListener("pagehide", () => {
    report();
    scorm.LMSFinish("");
  });
}
