/** Why something was not done, if there is anything to say. */
export const Alert = ({ text }: { text: string | null | undefined }) =>
  text ? (
    <p class="bad" role="alert">
      {text}
    </p>
  ) : null;
