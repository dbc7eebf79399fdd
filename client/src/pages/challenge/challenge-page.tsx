export const ChallengePage = () => <p>TODO</p>;
