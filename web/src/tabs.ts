// Tells the player about other tabs. What keeps two from writing is the owner in the storage.

type Call = "anyone?" | "here" | "mine";

/** A tab that does not answer in this time is asleep, and is told when it next tries to store. */
const ANSWER_MS = 150;

const channel = new BroadcastChannel("lampblack");

function call(word: Call): void {
  channel.postMessage(word);
}

export function isOpenElsewhere(): Promise<boolean> {
  return new Promise((answer) => {
    channel.onmessage = ({ data }: MessageEvent<Call>): void => {
      if (data === "here") {
        answer(true);
      }
    };
    call("anyone?");
    setTimeout(() => answer(false), ANSWER_MS);
  });
}

/** Answers for the game from now on, until another tab takes it. */
export function holdTheGame(onTaken: () => void): void {
  call("mine");
  channel.onmessage = ({ data }: MessageEvent<Call>): void => {
    if (data === "anyone?") {
      call("here");
    } else if (data === "mine") {
      channel.onmessage = null;
      onTaken();
    }
  };
}
